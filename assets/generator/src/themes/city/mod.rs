//! The city: neon streets and a harbour, at night.

mod backdrop;
mod buildings;
mod harbour;
mod kerbside;
mod landmarks;
mod neon;
mod palette;
mod spans;
mod street;

use self::buildings::{Crown, Shop};
use self::palette::*;
use super::models::livery::Livery;
use super::models::{barrier, foliage, palm, stand};
use super::studio::{Album, Camera, Picture, Vec3, vec3};

/// There is no sun: this is the glow of the street, low and from the viewer's left.
const GLOW: Vec3 = vec3(-0.6, 0.3, 0.6);

/// Every picture of the theme, with the name of its file.
pub fn pictures() -> Vec<(String, Picture)> {
    let mut album = Album::default();
    blocks(&mut album);
    pavement(&mut album);
    waterfront(&mut album);
    over_the_road(&mut album);
    backdrop::add_to(&mut album);
    kerbside::add_to(&mut album);
    album.0
}

fn camera(pixels_per_metre: f32, tilt: f32) -> Camera {
    Camera { sun: GLOW, pixels_per_metre, tilt }
}

fn blocks(album: &mut Album) {
    let shop = |storeys, walls, tubes, fascia, blade| Shop { storeys, walls, tubes, fascia, blade };
    let shops = [
        shop(5, PLUM, [PINK, CYAN], "ARCADE", "HOTEL"),
        shop(3, BRICK, [AMBER, RED], "NOODLES", "EAT"),
        shop(6, SLATE, [CYAN, LIME], "RECORDS", "RADIO"),
        shop(4, PLUM, [VIOLET, AMBER], "CINEMA", "JAZZ"),
        shop(4, SLATE, [RED, CYAN], "DINER", "OPEN"),
        shop(6, BRICK, [PINK, AMBER], "DANCE", "DISCO"),
        shop(3, SLATE, [LIME, PINK], "MARKET", "24H"),
        shop(5, PLUM, [CYAN, VIOLET], "BOWLING", "CLUB"),
    ];
    for (number, shop) in (1..).zip(shops) {
        // The first four stand on the right of the road, and are lit from it.
        let side = if number <= 4 { 1.0 } else { -1.0 };
        let camera = Camera { sun: GLOW.stretched(vec3(side, 1.0, 1.0)), ..camera(22.0, 0.0) };
        album.one(&format!("shop-{number}"), camera, shop.model(number, side));
    }
    let towers = [
        (20.0, 17, Crown::Steps, WARM, CYAN),
        (17.0, 24, Crown::Spire, COOL, PINK),
        (26.0, 13, Crown::Sign("VOLT"), WARM, PINK),
        (19.0, 21, Crown::Wedge, COOL, CYAN),
        (24.0, 11, Crown::Sign("LUNA"), WARM, LIME),
        (16.0, 28, Crown::Steps, WARM, AMBER),
    ];
    let towers = (1..)
        .zip(towers)
        .map(|(seed, (width, storeys, crown, lit, tube))| buildings::tower(seed, width, storeys, crown, lit, tube));
    album.series("tower", camera(6.0, 0.0), towers);
    album.one("needle", camera(5.0, 0.0), landmarks::needle());
    album.flipbook("wheel", camera(7.0, 0.0), (0..3).map(landmarks::big_wheel));
}

fn pavement(album: &mut Album) {
    album.series("lamp", camera(36.0, 0.0), [street::lamp(), street::lamp().mirrored()]);
    album.one("globes", camera(40.0, 0.0), street::globes());
    album.series("tree", camera(28.0, 0.0), [street::tree(1, WARM), street::tree(2, COOL)]);
    album.series(
        "palm",
        camera(30.0, 0.1),
        [(1, 8.0, 0.5), (2, 7.0, -0.5)].map(|(seed, height, lean)| palm::palm(seed, height, lean, LEAVES, BARK)),
    );
    album.one("bush", camera(40.0, 0.05), foliage::bush(1, SHRUB));
    album.one("machines", camera(44.0, 0.0), street::vending_machines());
    album.one("stall", camera(40.0, 0.0), street::stall());
    album.one("stand", camera(22.0, 0.0), stand::grandstand(1, Livery { trim: SKIN, ..NIGHT_RACE }));
    for (number, sign) in (1..).zip([neon::cocktail, neon::motel, neon::star]) {
        album.flipbook(&format!("neon-{number}"), camera(32.0, 0.0), (0..2).map(sign));
    }
    album.series("hoarding", camera(26.0, 0.0), [neon::sunset_hoarding(), neon::cola_hoarding()]);
    let kerbside = camera(64.0, 0.22);
    album.series("block", kerbside, [street::concrete_block(None), street::concrete_block(Some(AMBER))]);
    album.series("post", kerbside, [CYAN, PINK].map(street::light_post));
    album.series("tyres", kerbside, [[PALE, YELLOW], [YELLOW, PALE]].map(|colours| barrier::tyres(colours, DARK)));
}

fn waterfront(album: &mut Album) {
    album.series("containers", camera(20.0, 0.0), (1..=3).map(harbour::containers));
    album.one("crane", camera(9.0, 0.0), harbour::crane());
    album.one("ship", camera(6.0, 0.0), harbour::ship());
    album.one("warehouse", camera(18.0, 0.0), harbour::warehouse());
    album.one("drums", camera(44.0, 0.12), harbour::drums());
    album.one("buoy", camera(24.0, 0.0), harbour::buoy());
}

fn over_the_road(album: &mut Album) {
    album.race_furniture(
        GLOW,
        [Livery { main: BLUE, ..NIGHT_RACE }, Livery { main: YELLOW, ..NIGHT_RACE }, NIGHT_RACE, NIGHT_RACE],
    );
    album.one("railway", camera(18.0, 0.0), spans::railway());
    album.series("hoop", camera(28.0, 0.0), [PINK, VIOLET, CYAN].map(spans::hoop));
    album.one("lanterns", camera(28.0, 0.0), spans::lanterns());
    album.one("directions", camera(26.0, 0.0), spans::directions());
    album.one("girder", camera(22.0, 0.0), spans::girder());
    album.one("rib", camera(28.0, 0.0), spans::rib());
    album.one("tunnel", camera(16.0, 0.0), spans::tunnel_mouth());
}
