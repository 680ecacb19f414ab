/// How crooked a scan is: the slope along which its ink gathers into the fewest rows (Postl, 1986).
struct Skew {
  private static let stripWidth: Int = 32
  /// Some three degrees.
  private static let steepest: Double = 0.055
  /// A slope must gather the ink this much better than none does.
  private static let leastGain: Double = 1.05

  let slope: Double
  private let marks: [UInt8]
  private let width: Int

  init(marks: [UInt8], width: Int) {
    self.marks = marks
    self.width = width
    let height = marks.count / width
    let strips = (0..<width / Self.stripWidth).map { strip in
      (0..<height).map { row in
        let start = row * width + strip * Self.stripWidth
        return Int32(marks[start..<start + Self.stripWidth].reduce(0) { $0 &+ min($1, 1) })
      }
    }
    // A drop is in pixels over the whole width.
    func sharpness(drop: Int) -> Double {
      var sums = [Int32](repeating: 0, count: height)
      for (index, strip) in strips.enumerated() {
        let x = (Double(index) + 0.5) * Double(Self.stripWidth) / Double(width) - 0.5
        let shift = Int((Double(drop) * x).rounded())
        for row in stride(from: max(-shift, 0), to: min(height - shift, height), by: 1) {
          sums[row] &+= strip[row + shift]
        }
      }
      return sums.reduce(0) { $0 + Double($1) * Double($1) }
    }
    func best(of drops: some Sequence<Int>) -> (drop: Int, sharpness: Double) {
      drops.map { ($0, sharpness(drop: $0)) }.max { $0.1 < $1.1 } ?? (0, 0)
    }
    let steps = Int(Double(width) * Self.steepest) / 4
    let rough = best(of: (-steps...steps).map { 4 * $0 }).drop
    let fine = best(of: rough - 3...rough + 3)
    let isCrooked = fine.sharpness > sharpness(drop: 0) * Self.leastGain
    slope = isCrooked ? Double(fine.drop) / Double(width) : 0
  }

  /// The marks with each column moved up or down, about the middle one.
  var levelled: [UInt8] {
    guard slope != 0 else { return marks }
    let shifts = (0..<width).map { Int((slope * Double($0 - width / 2)).rounded()) * width }
    var result = [UInt8](repeating: 0, count: marks.count)
    for start in stride(from: 0, to: marks.count, by: width) {
      for column in 0..<width {
        let source = start + column + shifts[column]
        if source >= 0, source < marks.count { result[start + column] = marks[source] }
      }
    }
    return result
  }
}
