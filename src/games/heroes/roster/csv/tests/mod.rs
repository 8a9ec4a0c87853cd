mod lists;
mod reading;
mod saving;

use super::*;
use crate::games::heroes::rules::Character;

const HEADER: &str = "name,str,dex,con,weapon,damage,bonus,avatar\n";
const ZOE: &str = "Zoë,7,5,3,Greataxe,1d12,0,monk\n";

pub fn load(text: impl AsRef<[u8]>) -> Result<List, CsvError> {
    read(text.as_ref(), built_in::weapons()).map(|sheet| sheet.list)
}

#[track_caller]
fn characters(text: impl AsRef<[u8]>) -> Vec<Character> {
    match load(text) {
        Ok(List::Characters(characters)) => characters,
        other => panic!("{other:?}"),
    }
}

pub fn zoe() -> Character {
    characters(ZOE).remove(0)
}
