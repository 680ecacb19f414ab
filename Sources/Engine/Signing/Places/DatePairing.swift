import Ink

extension [Place] {
  /// Where the date of `signature` goes, among the places of its page.
  package func date(of signature: Place) -> Place? {
    let onPage = filter { $0.page == signature.page }
    let dates = onPage.filter { $0.kind == .date && $0.likelihood > 0 }
    var signatures = onPage.filter { $0.kind == .signature }
    if !signatures.contains(signature) { signatures.append(signature) }
    signatures.sort { $0.box.isRead(before: $1.box) }

    // Each signature in turn takes its nearest date, so that none takes that of the block before.
    var free = dates
    for isPair in [Place.sharesRow, Place.sharesColumn] {
      var unpaired: [Place] = []
      for next in signatures {
        guard let date = next.nearest(of: free.filter(isPair(next))) else {
          unpaired.append(next)
          continue
        }
        if next == signature { return date }
        free.removeAll { $0 == date }
      }
      signatures = unpaired
    }
    // One "Place, date" often serves everyone who signs under it.
    return signature.nearest(of: free.filter { signature.rise(to: $0) < Place.farthestDate })
  }
}

extension Place {
  /// In points, up or down the page.
  fileprivate static let farthestDate: Double = 150

  fileprivate func rise(to other: Place) -> Double { abs(other.box.maxY - box.maxY) / unit }

  fileprivate func sharesRow(with other: Place) -> Bool { rise(to: other) < 8 }

  fileprivate func sharesColumn(with other: Place) -> Bool {
    rise(to: other) < Self.farthestDate && box.overlapAcross(other.box) > 0
  }

  fileprivate func nearest(of others: [Place]) -> Place? {
    func distance(to other: Place) -> Double {
      rise(to: other) + max(-box.overlapAcross(other.box), 0) / unit
    }
    return others.min { distance(to: $0) < distance(to: $1) }
  }
}
