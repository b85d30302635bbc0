use super::*;

pub fn draw(draft: &mut Draft) {
    percentile_by_hand::draw(draft);
}
