//! Spearman's rank correlation.

use itertools::Itertools;

/// Each value's rank, with the mean rank for ties.
fn ranks(values: &[f64]) -> Vec<f64> {
    let rank = |value: &f64| {
        values.iter().map(|other| if other == value { 0.5 } else { f64::from(other < value) }).sum()
    };
    values.iter().map(rank).collect()
}

pub fn rank_correlation(a: &[f64], b: &[f64]) -> f64 {
    let [a, b] = [a, b].map(|values| {
        ranks(values).into_iter().map(|rank| rank - values.len() as f64 / 2.0).collect_vec()
    });
    let dot = |a: &[f64], b: &[f64]| a.iter().zip(b).map(|(a, b)| a * b).sum::<f64>();
    dot(&a, &b) / (dot(&a, &a) * dot(&b, &b)).sqrt()
}
