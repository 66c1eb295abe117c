"""The application: storage, the table service and the Discord front end."""
