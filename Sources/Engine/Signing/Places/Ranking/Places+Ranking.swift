import Ink

extension [Place] {
  /// In points: a margin that says "Sign here" points to a place this near.
  private static let pointerReach: Double = 60

  /// Places to sign, the likeliest first, and then the rest in their order. Of those that are sure,
  /// the ones on an earlier page come first.
  package var ranked: [Place] {
    func key(_ place: Place) -> (Double, Int, Double) {
      let score = place.evidence.score
      return (-Swift.min(score, [Evidence].sure), place.page, -score)
    }
    return filter(\.awaitsSignature).sorted { key($0) < key($1) } + filter { !$0.awaitsSignature }
  }

  /// Where only a parent or the other party has a place, that is who the user is.
  var withOnlyPlaceWeighed: [Place] {
    func isAnothers(_ place: Place) -> Bool {
      place.evidence.contains { $0 == .relative || $0 == .otherParty }
    }
    let hasOwn = contains {
      $0.awaitsSignature && !isAnothers($0) && $0.evidence.score >= [Evidence].possible
    }
    guard !hasOwn else { return self }
    return map { place in
      var place = place
      if isAnothers(place) { place.evidence.append(.onlyPlace) }
      return place
    }
  }

  /// For one page's places, in reading order and in points.
  var withRivalsWeighed: [Place] {
    let signatures = filter { $0.kind == .signature }
    var hasLeader = false
    return compactMap { place -> Place? in
      guard place.kind == .signature else { return place }
      var place = place
      let betters = signatures.filter { $0.evidence.score > place.evidence.score }
      if betters.contains(where: { $0.box.contains(place.box.center) }) {
        // A text field under a signature field is only its stand-in.
        place.kind = .text
        place.evidence = []
        return place.name == nil ? nil : place
      }
      let isPointer =
        place.name == nil && [.cramped, .noLine].contains(where: place.evidence.contains)
      if isPointer,
        betters.contains(where: {
          $0.box.expanded(by: Self.pointerReach).intersects(place.box)
            && !$0.evidence.contains(.noLine)
        }),
        Set(place.evidence).isDisjoint(with: [.signer, .otherParty, .relative, .bystander])
      {
        return nil
      }
      let isLeader = place.evidence.score >= [Evidence].sure
      if hasLeader { place.evidence.append(.notFirst) }
      hasLeader = hasLeader || isLeader
      return place.isSigned && place.name == nil ? nil : place
    }
  }
}
