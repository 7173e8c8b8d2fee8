/// The mean of two or more independent values, and its standard error.
pub fn mean_and_error(values: &[f64]) -> (f64, f64) {
    let count = values.len() as f64;
    let mean = values.iter().sum::<f64>() / count;
    let variance = values.iter().map(|value| (value - mean).powi(2)).sum::<f64>() / (count - 1.0);
    (mean, (variance / count).sqrt())
}

#[cfg(test)]
mod tests {
    #[test]
    fn the_error_is_the_deviation_over_the_root_of_the_count() {
        assert_eq!(super::mean_and_error(&[1.0, 1.0, 1.0, 5.0]), (2.0, 1.0));
    }
}
