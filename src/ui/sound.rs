use std::cell::RefCell;
use std::collections::HashMap;
use std::ffi::{c_char, c_void};
use std::ptr::null_mut;
use std::sync::OnceLock;

use gtk::prelude::*;

use super::{Sound, resource_path};

/// Plays the sounds. Nothing is loaded until one is asked for, and each is then kept, since a
/// stream that is dropped falls silent.
#[derive(Default)]
pub struct Speaker(RefCell<HashMap<Sound, gtk::MediaFile>>);

impl Speaker {
    pub fn play(&self, sound: Sound) {
        static LACKS_PLUGINS: OnceLock<bool> = OnceLock::new();
        if *LACKS_PLUGINS.get_or_init(gstreamer_lacks_plugins) {
            return;
        }
        let name = format!("sounds/{sound:?}.wav").to_lowercase();
        let load = || gtk::MediaFile::for_resource(&resource_path(&name));
        let stream = self
            .0
            .borrow_mut()
            .entry(sound)
            .or_insert_with(load)
            .clone();
        // Without a media backend the stream has an error, and the app stays silent.
        if stream.error().is_none() {
            if stream.is_seekable() {
                stream.seek(0);
            }
            stream.play();
        }
    }
}

/// GTK's media backend aborts the process if GStreamer is installed without its player plugin.
fn gstreamer_lacks_plugins() -> bool {
    type Init = unsafe extern "C" fn(*mut c_void, *mut c_void, *mut c_void) -> i32;
    type Find = unsafe extern "C" fn(*const c_char) -> *mut c_void;
    // SAFETY: these are the two functions' signatures in GStreamer 1.0, which takes nulls for
    // `gst_init_check`. The library is never unloaded.
    unsafe {
        let library = libc::dlopen(c"libgstreamer-1.0.so.0".as_ptr(), libc::RTLD_LAZY);
        if library.is_null() {
            return false;
        }
        let symbol = |name: &std::ffi::CStr| libc::dlsym(library, name.as_ptr());
        let init = std::mem::transmute::<*mut c_void, Option<Init>>(symbol(c"gst_init_check"));
        let find =
            std::mem::transmute::<*mut c_void, Option<Find>>(symbol(c"gst_element_factory_find"));
        init.zip(find).is_none_or(|(init, find)| {
            init(null_mut(), null_mut(), null_mut()) == 0
                || [c"playbin", c"wavparse"]
                    .iter()
                    .any(|element| find(element.as_ptr()).is_null())
        })
    }
}
