mod reading;
mod saving;
