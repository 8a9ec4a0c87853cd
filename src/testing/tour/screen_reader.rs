//! Reads the window as a screen reader does, over the accessibility bus.

use glib::variant::ObjectPath;

const ACCESSIBLE: &str = "org.a11y.atspi.Accessible";
const NAMED_ROLES: &str = "button,push button,toggle button,radio button,check box,switch,combo box,\
    text,text box,entry,spin button,slider,progress bar,level bar,table cell,menu item,page tab,image,list item";

pub struct Node {
    pub name: String,
    /// The roles and names that lead to it.
    pub path: String,
    role: String,
}

impl Node {
    pub fn lacks_a_name(&self) -> bool {
        self.name.is_empty() && NAMED_ROLES.split(',').any(|role| role == self.role)
    }
}

type Address = (String, ObjectPath);

/// Empty until the app has registered with the bus.
pub fn read_window() -> Vec<Node> {
    let (bus, mut nodes) = (connect(), Vec::new());
    let root = "/org/a11y/atspi/accessible/root".to_owned();
    let desktop = (
        "org.a11y.atspi.Registry".to_owned(),
        root.try_into().unwrap(),
    );
    read(&bus, &desktop, "", &mut nodes);
    if !nodes.iter().any(|node| node.role.ends_with("button")) {
        nodes.clear();
    }
    nodes
}

fn connect() -> gio::DBusConnection {
    let address = std::env::var("AT_SPI_BUS_ADDRESS").expect("there is an accessibility bus");
    let flags = gio::DBusConnectionFlags::AUTHENTICATION_CLIENT
        | gio::DBusConnectionFlags::MESSAGE_BUS_CONNECTION;
    gio::DBusConnection::for_address_sync(&address, flags, None, gio::Cancellable::NONE).unwrap()
}

fn read(bus: &gio::DBusConnection, at: &Address, above: &str, nodes: &mut Vec<Node>) -> Option<()> {
    // The window answers on this same thread, so the main loop has to go on meanwhile.
    let call = |interface, method, arguments: Option<glib::Variant>| {
        let flags = gio::DBusCallFlags::NONE;
        let reply = bus.call_future(
            Some(&at.0),
            &at.1,
            interface,
            method,
            arguments.as_ref(),
            None,
            flags,
            -1,
        );
        let reply = glib::MainContext::default().block_on(reply);
        Some(reply.ok()?.child_value(0))
    };
    let name = call(
        "org.freedesktop.DBus.Properties",
        "Get",
        Some((ACCESSIBLE, "Name").into()),
    )?;
    let name: String = name.as_variant()?.get()?;
    let role: String = call(ACCESSIBLE, "GetRoleName", None)?.get()?;
    let path = match name.is_empty() {
        true => format!("{above} > {role}"),
        false => format!("{role} {name:?}"),
    };
    let first_within = nodes.len();
    for child in call(ACCESSIBLE, "GetChildren", None)?.get::<Vec<Address>>()? {
        read(bus, &child, &path, nodes);
    }
    // A screen reader reads out the content of a row that has no name of its own.
    let content = nodes[first_within..].iter().map(|node| node.name.as_str());
    let name = match role == "list item" && name.is_empty() {
        true => content.collect(),
        false => name,
    };
    nodes.push(Node { name, path, role });
    Some(())
}
