/// One 8-bit channel of a picture.
struct Plane {
  let width: Int
  let height: Int
  var values: [UInt8]

  /// The plane with every dark feature narrower than twice `radius` filled in from its
  /// surroundings: a morphological closing, which keeps gradients and the edges of shadows.
  func closed(radius: Int) -> Plane {
    brightest(within: radius).darkest(within: radius)
  }

  func darkest(within radius: Int) -> Plane { inverted.brightest(within: radius).inverted }

  var inverted: Plane { Plane(width: width, height: height, values: values.map(~)) }

  var transposed: Plane {
    var turned = values
    for row in 0..<height {
      for column in 0..<width { turned[column * height + row] = values[row * width + column] }
    }
    return Plane(width: height, height: width, values: turned)
  }

  func isOnEdge(_ index: Int) -> Bool {
    let (row, column) = index.quotientAndRemainder(dividingBy: width)
    return row == 0 || column == 0 || row == height - 1 || column == width - 1
  }

  private func brightest(within radius: Int) -> Plane {
    brightestAlongRowsTransposed(radius).brightestAlongRowsTransposed(radius)
  }

  /// The running maximum of van Herk (1992), whose cost does not depend on the radius. Any window
  /// spans two blocks of its own length, so it is the end of one joined to the start of the next.
  private func brightestAlongRowsTransposed(_ radius: Int) -> Plane {
    let window = 2 * radius + 1
    let margin = [UInt8](repeating: 0, count: radius)
    var result = values
    for row in 0..<height {
      var rising = margin + values[row * width..<(row + 1) * width] + margin
      var falling = rising
      for start in stride(from: 0, to: rising.count, by: window) {
        let last = min(start + window, rising.count) - 1
        for step in 0..<last - start {
          rising[start + step + 1] = max(rising[start + step + 1], rising[start + step])
          falling[last - step - 1] = max(falling[last - step - 1], falling[last - step])
        }
      }
      for column in 0..<width {
        result[column * height + row] = max(falling[column], rising[column + window - 1])
      }
    }
    return Plane(width: height, height: width, values: result)
  }

  /// The indices of each connected patch of values above `floor`, touching by side or corner.
  func patches(above floor: UInt8) -> [[Int]] {
    var isWaiting = values.map { $0 > floor }
    var patches: [[Int]] = []
    for seed in values.indices where isWaiting[seed] {
      isWaiting[seed] = false
      var patch = [seed]
      var next = 0
      while next < patch.count {
        let (row, column) = patch[next].quotientAndRemainder(dividingBy: width)
        next += 1
        for y in max(row - 1, 0)...min(row + 1, height - 1) {
          for x in max(column - 1, 0)...min(column + 1, width - 1) where isWaiting[y * width + x] {
            isWaiting[y * width + x] = false
            patch.append(y * width + x)
          }
        }
      }
      patches.append(patch)
    }
    return patches
  }
}

extension [UInt8] {
  /// The value that `fraction` of the others do not exceed; zero if there are none.
  func quantile(_ fraction: Double) -> UInt8 {
    var counts = [Int](repeating: 0, count: 256)
    for value in self { counts[Int(value)] += 1 }
    var remaining = Int(Double(count - 1) * fraction)
    for (value, count) in counts.enumerated() {
      remaining -= count
      if remaining < 0 { return UInt8(value) }
    }
    return 0
  }
}
