use super::*;
use crate::engine::Name;

#[test]
fn dice_are_read_within_their_limits() {
    let read = |text: &str| text.parse::<Damage>().map(String::from);
    assert_eq!(read("d8").unwrap(), "1d8");
    assert_eq!(read("20D100").unwrap(), "20d100");
    for text in ["21d6", "0d6", "1d0", "1d101", "1d99999999999"] {
        assert_eq!(read(text), Err(StatError::DiceOutOfRange), "{text}");
    }
    for text in ["", "8", "d", "1d6+2", "-1d6", "sword"] {
        assert_eq!(read(text), Err(StatError::NotDice), "{text}");
    }
}

#[test]
fn another_weapon_plays_as_the_nearest() {
    let nearest = |name, dice: &str| {
        let (name, damage) = (Name::new(name).unwrap(), dice.parse().unwrap());
        Arms::nearest(&Weapon {
            name,
            damage,
            bonus: 0,
        })
    };
    assert_eq!(
        Arms::ALL.map(|arms| Arms::nearest(&arms.weapon())),
        Arms::ALL
    );
    for (arms, names) in [
        (Arms::Bow, "Heavy Crossbow, Sling, Dart, Blow-gun"),
        (Arms::Staff, "Quarterstaff, Wand"),
        (Arms::Greataxe, "Handaxe, Great Sword, Halberd, Scythe"),
        (Arms::Warhammer, "Light Hammer, Mace, Maul, Club, Flail"),
        (Arms::Shortsword, "Short Sword, Scimitar, Rapier"),
        (Arms::Longsword, "Long Sword, Spear, Pike, Lance"),
        (Arms::Dagger, "Dagger, Knife"),
    ] {
        for name in names.split(", ") {
            assert_eq!(
                [nearest(name, "1d4"), nearest(name, "2d6")],
                [arms; 2],
                "{name}"
            );
        }
    }
    for name in [
        "Glaive",
        "Whip",
        "Trident",
        "Javelin",
        "Sickle",
        "Morningstar",
        "Zweihänder",
    ] {
        assert_eq!(
            ["1d4", "1d6", "1d8", "1d10", "2d6"].map(|dice| nearest(name, dice)),
            [
                Arms::Dagger,
                Arms::Shortsword,
                Arms::Warhammer,
                Arms::Longsword,
                Arms::Greataxe
            ],
            "{name}"
        );
    }
}
