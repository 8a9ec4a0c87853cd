use super::*;

fn sword(picture: &str, gift: Gift) -> Fight {
    drawn(Arms::Longsword, picture).with(gift)
}

#[test]
fn whetstone() {
    assert_eq!(sword("0b", Gift::Whetstone).striking(1, 0).hp(3), 3);
}

#[test]
fn boots() {
    let reach = sword("0", Gift::Boots).reach(0);
    assert!(reach.has(at(6, 0)) && !reach.has(at(7, 0)));
}

#[test]
fn heartstone() {
    let hero = *sword("0", Gift::Heartstone).creature(0);
    assert_eq!((hero.hp, hero.max_hp), (8, 8));
}

#[test]
fn mail() {
    assert_eq!(
        sword("r0d", Gift::Mail)
            .aiming(3, 1, 0)
            .aiming(4, 1, 0)
            .ended()
            .hp(0),
        4
    );
}

#[test]
fn thorns() {
    assert_eq!(sword("b0", Gift::Thorns).aiming(3, 1, 0).ended().hp(3), 4);
}

#[test]
fn anchor() {
    let fight = sword("g0O", Gift::Anchor)
        .aiming(3, 1, 0)
        .arriving(1, 0)
        .ended();
    assert_eq!(fight.state(0), (4, Some([1, 0])));
}

#[test]
fn wings() {
    let reach = sword("0gO#./########", Gift::Wings).reach(0);
    assert!(reach.has(at(4, 0)) && !reach.has(at(2, 0)));
}

#[test]
fn torch() {
    let mut fight = sword("0b", Gift::Torch).striking(1, 0);
    assert_eq!(fight.terrain.fire, at(1, 0).into());
    fight.terrain.fire |= at(0, 0);
    assert_eq!((fight.ended().hp(0), fight.ended().hp(3)), (5, 3));
}

#[test]
fn gauntlets() {
    let fight = sword("0gg", Gift::Gauntlets).striking(1, 0);
    assert_eq!(
        (fight.state(3), fight.state(4)),
        ((2, Some([2, 0])), (2, Some([3, 0])))
    );
}

#[test]
fn ram() {
    let fight = drawn(Arms::Warhammer, "0b1").with(Gift::Ram).striking(1, 0);
    assert_eq!((fight.hp(3), fight.hp(1)), (1, 4));
}

#[test]
fn fang() {
    let mut fight = sword("0r/g", Gift::Fang);
    fight.creatures[0].hp = 1;
    assert_eq!(
        (fight.striking(1, 0).hp(0), fight.striking(0, 1).hp(0)),
        (2, 1)
    );
}

#[test]
fn fury() {
    let fight = sword("r0r/.g", Gift::Fury).striking(0, 0).striking(2, 0);
    assert_eq!(
        (fight.feats.felled, fight.refusal(Verb::Act, 1, 1)),
        (2, Some(Error::AlreadyActed))
    );
}

#[test]
fn gloves() {
    let mut fight = sword("0g", Gift::Gloves)
        .aiming(3, 0, 0)
        .after(Verb::Disarm, 1, 0);
    fight.heroes[0].begin_round();
    assert_eq!(
        fight
            .aiming(3, 0, 0)
            .after(Verb::Disarm, 1, 0)
            .hero(0)
            .disarms,
        0
    );
}

#[test]
fn charm() {
    let swept = drawn(Arms::Greataxe, "1gW/.0")
        .with(Gift::Charm)
        .striking(1, 0);
    assert_eq!((swept.hp(1), swept.hp(3), swept.supplies), (5, 2, 7));
    let rammed = drawn(Arms::Warhammer, "0gW")
        .with(Gift::Charm)
        .striking(1, 0);
    assert_eq!((rammed.hp(3), rammed.supplies), (1, 7));
}

#[test]
fn cloak() {
    assert!(
        sword("0g", Gift::Cloak)
            .striking(1, 0)
            .reach(0)
            .has(at(0, 4))
    );
}

#[test]
fn whip() {
    let fight = sword("0.O..s/#/s", Gift::Whip)
        .aiming(3, 4, 0)
        .aiming(4, 0, 3);
    assert_eq!(fight.targets(0, Verb::Disarm), at(5, 0).into());
}

#[test]
fn mask() {
    let mut fight = sword("0bb", Gift::Mask);
    fight.creatures[4].hp = 5;
    assert_eq!([3, 4].map(|who| fight.striking(1, 0).hp(who)), [2, 3]);
}
