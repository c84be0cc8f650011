//! Takes the place of `x11` on other systems. Its types have no values, so the window needs no `cfg` to do without.

use std::time::{Duration, Instant};

use super::keys::Inbox;
use super::viewport::Placement;
use super::window::Presenter;
use crate::world::Problem;

pub enum Server {}

impl Server {
    pub fn connect() -> Result<Option<Self>, Problem> {
        Ok(None)
    }

    pub fn manages_full_screen(&self) -> bool {
        match *self {}
    }

    pub fn attach(self, _window: u32, _presenter: Presenter) -> Option<X11Window> {
        match self {}
    }
}

pub enum X11Window {}

impl X11Window {
    pub fn poll(&mut self, _inbox: &Inbox) {
        match *self {}
    }

    pub fn is_minimised(&self) -> bool {
        match *self {}
    }

    pub fn is_damaged(&self) -> bool {
        match *self {}
    }

    pub fn ask_for_full_screen(&self, _is_wanted: bool) -> bool {
        match *self {}
    }

    pub fn keep_screen_awake(&mut self, _is_wanted: bool) {
        match *self {}
    }

    pub fn present(&mut self, _paint: &mut impl FnMut(&mut [u32]), _placement: Option<Placement>) -> bool {
        match *self {}
    }

    pub fn refresh_period(&self) -> Option<Duration> {
        match *self {}
    }

    pub fn wait_for_refresh(&mut self, _deadline: Instant) -> Option<Instant> {
        match *self {}
    }
}
