use latency_engine::explore::cards::{CardStep, Deck, Hand};
use tsify::Ts;
use wasm_bindgen::prelude::*;

use crate::convert::{Answer, to_js, typed};

#[wasm_bindgen(js_name = exploreHand, unchecked_return_type = "Hand")]
pub fn explore_hand(deck: Ts<Deck>) -> Answer {
    Ok(to_js(&Hand::of(typed(deck)?)))
}

#[wasm_bindgen(js_name = exploreCardSolution)]
pub fn explore_card_solution(deck: Ts<Deck>, step: Ts<CardStep>) -> Answer<Vec<f64>> {
    Ok(Hand::of(typed(deck)?).solution(typed(step)?))
}

#[wasm_bindgen(js_name = exploreCardMiss, unchecked_return_type = "CardMiss | null")]
pub fn explore_card_miss(deck: Ts<Deck>, step: Ts<CardStep>, answers: &[f64]) -> Answer {
    Ok(to_js(&Hand::of(typed(deck)?).check(typed(step)?, answers)))
}
