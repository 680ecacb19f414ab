/// One value for each of four pixels side by side.
typealias Lanes = SIMD4<Float>

// The standard library's minimum and maximum take care over NaN, lane by lane. Each of these is one
// instruction.
extension Lanes {
  @inline(__always) static var columns: Lanes { Lanes(0, 1, 2, 3) }

  @inline(__always) var magnitude: Lanes {
    Lanes(x.magnitude, y.magnitude, z.magnitude, w.magnitude)
  }

  @inline(__always) var root: Lanes {
    Lanes(x.squareRoot(), y.squareRoot(), z.squareRoot(), w.squareRoot())
  }

  @inline(__always) func atMost(_ limit: Lanes) -> Lanes {
    limit.replacing(with: self, where: self .< limit)
  }

  @inline(__always) func atLeast(_ limit: Lanes) -> Lanes {
    limit.replacing(with: self, where: self .> limit)
  }
}

/// How much of each pixel in a square of four by four is ink. More than one counts as one.
struct Block {
  static var side: Int { 4 }

  var rows: (Lanes, Lanes, Lanes, Lanes)

  @inline(__always) init(_ row: (_ index: Float) -> Lanes) {
    rows = (row(0), row(1), row(2), row(3))
  }

  @inline(__always) init(repeating coverage: Float) {
    self.init { _ in Lanes(repeating: coverage) }
  }

  @inline(__always) mutating func formUnion(_ other: Block) {
    rows = (
      other.rows.0.atLeast(rows.0), other.rows.1.atLeast(rows.1),
      other.rows.2.atLeast(rows.2), other.rows.3.atLeast(rows.3)
    )
  }
}
