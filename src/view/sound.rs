use std::cell::RefCell;
use std::collections::HashMap;

use gtk::prelude::*;

use super::resource_path;
use crate::model::Sound;

/// Plays the sounds. Nothing is loaded until one is asked for, and each is then kept, since a
/// stream that is dropped falls silent.
#[derive(Default)]
pub struct Speaker(RefCell<HashMap<Sound, gtk::MediaFile>>);

impl Speaker {
    pub fn play(&self, sound: Sound) {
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
