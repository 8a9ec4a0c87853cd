use std::any::Any;

/// What a coach keeps between moves so as not to work it out again. It is only a cache: the
/// coach's answers must be the same with an empty one, which is what a copy is.
#[derive(Debug, Default)]
pub struct Notebook(Option<Box<dyn Any + Send + Sync>>);

impl Notebook {
    /// The notes of this type, which are begun if there are none.
    pub fn open<T: Any + Default + Send + Sync>(&mut self) -> &mut T {
        self.0.take_if(|notes| !(**notes).is::<T>());
        let notes = self.0.get_or_insert_with(|| Box::new(T::default()));
        notes
            .downcast_mut()
            .expect("notes of any other type were dropped")
    }
}

impl Clone for Notebook {
    fn clone(&self) -> Self {
        Self::default()
    }
}
