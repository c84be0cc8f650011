//! The table: each constant's name, default, range and meaning, in the groups that the lab shows.
//!
//! A new constant is one new entry here. Its field in [`Constants`], its dial in the lab and its name in presets and
//! in `--set` all follow from that.

use super::{Constant, Machine, Values};
use crate::math::{Fixed, fx};

/// Makes two things of the one table: the struct `Constants`, with a field for each entry, which the renderer reads;
/// and the list `CONSTANTS`, by which those fields are named, described and set.
macro_rules! constants {
    (@values Choice $($word:literal),+) => { Values::Choice(&[$($word),+]) };
    (@values $kind:ident $min:literal, $max:literal) => { Values::$kind(fx!($min), fx!($max)) };
    ($($group:literal { $($name:ident = $default:literal in $kind:ident($($value:literal),+), $about:literal;)+ })+) => {
        /// A value for each renderer constant.
        #[derive(Clone, Debug, PartialEq, Eq)]
        pub struct Constants {
            $($(#[doc = $about] pub(crate) $name: Fixed,)+)+
            pub(crate) machine: Machine,
        }

        impl Default for Constants {
            fn default() -> Self {
                Self { $($($name: fx!($default),)+)+ machine: Machine::default() }
            }
        }

        pub const CONSTANTS: &[Constant] = &[$($(Constant {
            name: stringify!($name),
            group: $group,
            default: fx!($default),
            values: constants!(@values $kind $($value),+),
            about: $about,
            field: |constants| constants.$name,
            field_mut: |constants| &mut constants.$name,
        },)+)+];
    };
}

constants! {
    "camera" {
        field_of_view = 48.5 in Number(25, 100), "The view from top to bottom, in degrees, at rest";
        speed_zoom = 9 in Number(0, 30), "Degrees that the view widens by at top speed";
        nitro_zoom = 11 in Number(0, 30), "Degrees that it widens by while nitro burns, as the eye falls back";
        speed_kick = 1 in Number(0, 3), "How much the view is kicked by a boost, and trembles near top speed";
        speed_streaks = 1 in Number(0, 3), "How strong the streaks at the picture's edges are near top speed";
        camera_height = 2.8 in Number(0.8, 20), "Metres from the road up to the eye";
        camera_distance = 5.5 in Number(3, 30), "Metres from the eye to the car's tail, at rest";
        horizon = 0.46 in Number(0.1, 0.8), "How far down the picture the horizon lies, as a share";
        camera_lean = 0.45 in Number(0, 1), "The share of the car's angle to the road that the view turns by";
        lean_limit = 25 in Number(0, 40), "The most that the view turns, in degrees";
        camera_pitch = 0.55 in Number(0, 1), "The share of the road's slope that the view tilts by";
        camera_ease = 0.08 in Number(0, 0.5), "Seconds that the camera takes to catch up with the car";
        shake = 1 in Number(0, 4), "How much the verge and crests move the car on screen, and crashes the view";
    }
    "bumper" {
        bumper_height = 1 in Number(0.4, 3), "Metres from the road up to the bumper camera";
        mirror_size = 0.3 in Number(0, 0.6), "The width of its rear-view mirror, as a share of the picture";
    }
    "above" {
        above_zoom = 1 in Number(0.25, 4), "Multiplies the scale of the isometric and overhead views";
        above_lead = 0.5 in Number(0, 1.5), "Seconds of driving that those views look ahead of the car";
        isometric_tilt = 35 in Number(20, 70), "Degrees that the isometric view looks down by";
        above_shadow_x = -1 in Number(-4, 4), "Metres to the right that a car's shadow lies, seen from above";
        above_shadow_y = 0.5 in Number(-4, 4), "Metres down the picture that it lies";
    }
    "road" {
        bend_law = 0 in Choice("perspective", "classic"), "How the track ahead becomes road lines: a pinhole, or a sum per line";
        road_look = 0 in Choice("theme", "classic"), "The colours of the road, the ground and the sky";
        draw_distance = 640 in Number(40, 1500), "Metres of road that are drawn";
        bend_strength = 1.15 in Number(0, 4), "Multiplies the curvature of bends";
        hill_strength = 1.25 in Number(0, 4), "Multiplies the height of hills";
        stripe_length = 6 in Number(0.5, 40), "Metres of each stripe of the tarmac and the ground";
        stripe_contrast = 1 in Number(0, 1), "How far apart the two looks of a stripe are";
        cross_bands = 1 in Number(0, 3), "How strong the short bands across the road and the verge are";
        grain = 1 in Number(0, 3), "How strong the specks in the tarmac and the ground are";
        road_repairs = 1 in Number(0, 3), "How strong the seams, cracks and patches in the tarmac are";
        tarmac_gradient = 0.1 in Number(0, 0.6), "How much darker the tarmac is at its edges";
        tyre_wear = 0.05 in Number(0, 0.4), "How much darker the wheel tracks in each lane are";
        rubber = 0.2 in Number(0, 1), "How dark the tyre marks along the racing line are in bends";
        kerb_width = 0.65 in Number(0, 3), "Metres of kerb on each side";
        kerb_length = 3 in Number(0.5, 20), "Metres of each block of the kerb";
        lanes = 3 in Whole(1, 8), "Lanes marked on the tarmac";
        line_width = 0.17 in Number(0, 0.6), "Metres across a lane mark";
    }
    "tunnels" {
        tunnel_fittings = 1 in Choice("off", "on"), "Ribs, fans, signs and cables in tunnels";
        tunnel_pools = 1 in Number(0, 2), "How bright the pools of light under a tunnel's lamps are";
    }
    "classic" {
        road_lines = 150 in Whole(40, 240), "Lines from the bottom of the picture to the horizon, in the classic law";
        player_line = 8 in Whole(0, 30), "The line that lies 10 metres ahead, under the car, in the classic law";
        width_step = 1 in Number(0.2, 1.1), "How fast the road narrows from line to line, in the classic law";
    }
    "fog" {
        fog_start = 25 in Number(0, 500), "Metres of clear air before the fog";
        fog_depth = 330 in Number(10, 3000), "Metres over which the fog reaches about two thirds of its density";
        fog_density = 0.85 in Number(0, 1), "How much of a distant thing's colour the fog replaces";
        haze = 1 in Number(0, 3), "How firmly the middle distance is set back from what is near";
    }
    "sprites" {
        barriers = 1 in Choice("cards", "walls"), "Whether a barrier is a row of pictures, or one continuous wall or rail";
        close_runs = 1 in Choice("off", "on"), "Dense runs of canopy, banners and poles at the kerb";
        sprite_calm = 1 in Number(0, 3), "How much simpler small pictures are made, so that the distance does not boil";
        sprite_scale = 1 in Number(0.25, 3), "Multiplies the size of the scenery";
        sprite_detail = 3 in Number(0.5, 30), "Scenery lower than this many 360ths of the picture is left out, and with more than 3 so is far grain";
    }
    "cars" {
        car_scale = 1.1 in Number(0.4, 2), "Multiplies the size of cars";
        car_turn = 16 in Number(0, 30), "Degrees that a car's sprite turns at full lock";
        car_tilt = 1.6 in Number(0, 8), "Degrees that a car's body rolls at the limit of its grip";
        rival_turn = 25 in Number(0, 90), "The most degrees that perspective turns a car by as it is passed";
        car_buzz = 1 in Number(0, 3), "How much a car's body trembles with its speed";
        car_squat = 1 in Number(0, 3), "How much it squats under power, and dives under braking";
        wheel_motion = 1 in Choice("off", "on"), "Turning tread and blurred rims";
        tyre_smoke = 1 in Number(0, 2), "How much the tyres smoke at a launch and at the limit of their grip";
        car_shade = 0.55 in Number(0, 1), "How much a car darkens in the shadows that it drives through";
        dark_paints = 0 in Choice("dark", "pale"), "Whether dark cars are shown pale, as few colours cannot tell them from the road";
        name_distance = 17 in Number(0, 150), "Metres ahead within which a rival's name stands over its car";
        particle_scale = 1 in Number(0, 3), "Multiplies the size of smoke, dust and sparks";
    }
    "shadows" {
        shadow_darkness = 1 in Number(0, 2), "Multiplies the darkness of the theme's shadows";
        shadow_length = 1 in Number(0.1, 3), "Multiplies how far shadows reach up the road";
        shadow_offset = 0 in Number(-4, 4), "Metres that shadows are moved to the right";
    }
    "backdrop" {
        parallax_far = 0.55 in Number(0, 3), "How fast the clouds scroll as the car turns; 1 is true";
        parallax_middle = 0.75 in Number(0, 3), "How fast the mountains scroll";
        parallax_near = 1 in Number(0, 3), "How fast the nearest hills scroll";
        cloud_drift = 1.5 in Number(0, 60), "How far the clouds move by themselves each second, in their own pixels";
        sky_height = 0.46 in Number(0.1, 1.5), "The height of the sky's gradient, as a share of the picture";
        floor_height = 0.21 in Number(0.05, 1), "The height of the sea's gradient, as a share of the picture";
        glints = 7 in Whole(0, 30), "Sparkles on each row of the sea";
    }
    "screen" {
        hud = 0 in Choice("on", "compact", "off"), "The clock, the map and the dials; a small picture has them compact anyway";
        resolution = 0 in Choice("full", "half", "quarter", "eighth"), "How fine the pixels of the race are";
        colours = 0 in Choice("all", "2", "4", "8", "16", "32", "64", "256"), "How many colours the whole frame has, unless the preset has its own palette";
        colour_depth = 8 in Whole(1, 8), "Bits for each of red, green and blue, so 4 allows 4,096 colours. For 16, see colours";
        dithering = 0 in Number(0, 1), "How strong the ordered pattern is that hides the steps between colours";
        crt_lines = 0 in Number(0, 1), "How dark the gaps between a picture tube's lines are";
        crt_mask = 0 in Number(0, 1), "How strongly the red, green and blue dots of its shadow mask show";
        crt_bleed = 0 in Number(0, 1), "How much its colours run into their neighbours along a line";
        crt_glow = 0 in Number(0, 1), "How much bright things spill their light on it";
        contrast = 1 in Number(0, 2), "Multiplies how far colours are from the middle grey";
        saturation = 1 in Number(0, 2), "Multiplies how far colours are from grey";
        tint_red = 1 in Number(0, 2), "Multiplies the red of every colour";
        tint_green = 1 in Number(0, 2), "Multiplies the green of every colour";
        tint_blue = 1 in Number(0, 2), "Multiplies the blue of every colour";
    }
}

/// The index of "classic" among the words of `bend_law`, and of `road_look`.
const CLASSIC: Fixed = Fixed::ONE;

/// From an eye that is higher than this, in metres, a canopy would hide the road.
const UNDER_THE_CANOPY: Fixed = fx!(5);

impl Constants {
    pub(crate) fn has_walls(&self) -> bool {
        self.barriers == Fixed::ONE
    }

    pub(crate) fn has_close_runs(&self) -> bool {
        self.close_runs == Fixed::ONE && self.camera_height <= UNDER_THE_CANOPY
    }

    pub(crate) fn has_classic_law(&self) -> bool {
        self.bend_law == CLASSIC
    }

    pub(crate) fn with_perspective_law(&self) -> Self {
        Self { bend_law: Fixed::ZERO, ..self.clone() }
    }

    pub(crate) fn has_tunnel_fittings(&self) -> bool {
        self.tunnel_fittings != Fixed::ZERO
    }

    pub(crate) fn has_pale_paints(&self) -> bool {
        self.dark_paints == Fixed::ONE
    }

    pub(crate) fn has_classic_look(&self) -> bool {
        self.road_look == CLASSIC
    }
}
