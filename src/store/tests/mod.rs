mod reading;
mod saving;
mod undoing;
