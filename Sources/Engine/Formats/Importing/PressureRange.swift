/// The full scales of percentages and of tablets.
private let pressureRanges: [Double] = [100, 255, 1023, 2047, 4095, 8191, 16_383, 32_767, 65_535]

/// The likeliest full scale of a device whose file states none, from the most that it reported.
func fullPressure(reaching hardest: Double) -> Double {
  // Some devices overshoot 1 a little, some report a force of a few units, and some reach 1024.
  guard hardest > 1.05 else { return 1 }
  return pressureRanges.first { hardest >= 10 && hardest <= $0 + 1 } ?? hardest
}
