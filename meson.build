project(
  'parlor',
  version: '0.3.0',
  license: 'GPL-3.0-or-later',
  meson_version: '>= 1.1',
  default_options: ['buildtype=release'],
)

i18n = import('i18n')
gnome = import('gnome')

dependency('gtk4', version: '>= 4.18')
dependency('libadwaita-1', version: '>= 1.7')
find_program('blueprint-compiler')
cargo = find_program('cargo')

app_id = 'io.github.parlor_games.Parlor'
bindir = get_option('prefix') / get_option('bindir')
datadir = get_option('prefix') / get_option('datadir')

custom_target(
  'parlor',
  output: 'parlor',
  command: [
    find_program('build-aux/meson-cargo.sh'),
    cargo,
    meson.project_source_root(),
    meson.project_build_root(),
    get_option('buildtype') == 'debug' ? 'dev' : 'release',
  ],
  env: {'PARLOR_INSTALLED_LOCALEDIR': get_option('prefix') / get_option('localedir')},
  build_by_default: true,
  build_always_stale: true,
  console: true,
  install: true,
  install_dir: bindir,
)

subdir('data')
subdir('po')

meson.add_dist_script('build-aux/vendor.sh')

gnome.post_install(
  glib_compile_schemas: true,
  gtk_update_icon_cache: find_program('gtk4-update-icon-cache', required: false).found(),
  update_desktop_database: find_program('update-desktop-database', required: false).found(),
  update_mime_database: find_program('update-mime-database', required: false).found(),
)
