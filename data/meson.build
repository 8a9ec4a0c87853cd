po_dir = meson.project_source_root() / 'po'

i18n.merge_file(
  type: 'desktop',
  input: configure_file(
    input: f'@app_id@.desktop.in',
    output: f'@app_id@.desktop.in',
    configuration: {'bindir': bindir},
  ),
  output: f'@app_id@.desktop',
  po_dir: po_dir,
  install: true,
  install_dir: datadir / 'applications',
)

# AppStream takes screenshots only from the web, so without an address they are commented out.
screenshots_url = get_option('screenshots_url')
screenshots = {
  'screenshots': screenshots_url,
  'screenshots_begin': screenshots_url == '' ? '<!--' : '',
  'screenshots_end': screenshots_url == '' ? '-->' : '',
}

i18n.merge_file(
  input: configure_file(
    input: f'@app_id@.metainfo.xml.in',
    output: f'@app_id@.metainfo.xml.in',
    configuration: screenshots,
  ),
  output: f'@app_id@.metainfo.xml',
  po_dir: po_dir,
  install: true,
  install_dir: datadir / 'metainfo',
)

i18n.merge_file(
  input: f'@app_id@.mime.xml.in',
  output: f'@app_id@.xml',
  po_dir: po_dir,
  data_dirs: po_dir,
  install: true,
  install_dir: datadir / 'mime' / 'packages',
)

configure_file(
  input: f'@app_id@.service.in',
  output: f'@app_id@.service',
  configuration: {'bindir': bindir},
  install_dir: datadir / 'dbus-1' / 'services',
)

install_data(f'@app_id@.gschema.xml', install_dir: datadir / 'glib-2.0' / 'schemas')
install_subdir('icons', install_dir: datadir)
