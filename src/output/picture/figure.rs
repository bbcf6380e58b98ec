//! All that a format is given to write.

use super::layout::Layout;
use super::options::{Look, Medium};
use super::paint::Painter;
use super::scene::Scene;

pub struct Figure<'a> {
    /// What a still picture shows.
    pub scene: Scene<'a>,
    /// The steps that lead up to that scene, if they are wanted.
    pub steps: Vec<Scene<'a>>,
    pub look: Look,
    pub layout: Layout,
}

impl<'a> Figure<'a> {
    pub fn new(scene: Scene<'a>, look: Look, medium: Medium) -> Self {
        let layout = Layout::new(&scene, look, medium);
        Self { scene, steps: Vec::new(), look, layout }
    }

    pub fn pages(&self) -> &[Scene<'a>] {
        if self.steps.is_empty() { std::slice::from_ref(&self.scene) } else { &self.steps }
    }

    pub fn has_text(&self) -> bool {
        self.look.labels || self.layout.captions.is_some()
    }

    /// A painter for one of this figure's scenes.
    pub fn painter<'b>(&'b self, scene: &'b Scene<'b>) -> Painter<'b> {
        Painter { scene, layout: &self.layout, style: self.look.style }
    }
}
