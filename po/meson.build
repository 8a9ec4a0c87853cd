i18n.gettext('parlor')
