import Ink

/// Tells whose place to sign a blank is: by its own label, or else by the headings over it.
struct Ownership {
  /// In points, up the page: how far each thing bears on a blank.
  private static let captionReach: Double = 8
  private static let headingReach: Double = 110
  private static let noticeReach: Double = 400
  /// In points: how far beside a blank its heading may stand.
  private static let headingOffset: Double = 70

  let page: PageLayout
  /// What is printed and labels nothing.
  let spare: [Label]

  /// Nil if nothing tells.
  func evidence(for blank: Blank) -> Evidence? {
    let span = (blank.label?.box ?? blank.box).union(blank.box)
    let own = blank.pairing?.label.words.role ?? blank.field?.role ?? captionRole(near: span)
    switch own {
    case .signer: return .signer
    case .relative: return .relative
    case .bystander: return .bystander
    case .otherParty, nil: break
    }
    let part = part(holding: span, floor: blank.floor)
    if part == .officePart || part == .assignedAway { return part }
    if own != nil { return .otherParty }
    if let part { return part }
    switch headingRole(over: span, floor: blank.floor) {
    case .signer: return .signersPart
    case .relative, .bystander: return .othersPart
    // A part that is headed "The Company" is as often the user's as not.
    case .otherParty, nil: return nil
    }
  }

  /// A line may have "Signature" on one side and "Witness" on another.
  private func captionRole(near span: Rect) -> Role? {
    let near = span.expanded(by: Self.captionReach)
    return spare.lazy.filter { $0.isShort && near.intersects($0.box) }.compactMap(\.words.role)
      .first
  }

  private func headingRole(over span: Rect, floor: Double) -> Role? {
    let headings = spare.filter {
      (0...Self.headingReach).contains(floor - $0.box.center.y) && $0.isShort
        && $0.box.overlapAcross(span) > -Self.headingOffset
    }
    return headings.sorted { $0.box.maxY > $1.box.maxY }.lazy.compactMap(\.words.role).first
  }

  /// What the last notice over it says, such as "For office use" or "To be completed by the doctor".
  private func part(holding span: Rect, floor: Double) -> Evidence? {
    let over = page.labels.filter { (0...Self.noticeReach).contains(floor - $0.box.center.y) }
    let notices = over.filter { notice in
      guard notice.words.assignedPart != nil, notice.phrase.wordCount <= 12,
        spare.contains(where: { $0.box == notice.box })
          || notice.phrase.isInBrackets == false && notice.words.asides.isEmpty
      else { return false }
      // A notice in a box keeps only that box, and what hangs from it.
      if let box = page.cell(holding: notice.box) {
        return box.overlapAcross(span) > span.width / 2
      }
      return notice.box.minX < span.maxX || notice.box.minX < page.bounds.center.x
    }
    guard let last = notices.max(by: { $0.box.maxY < $1.box.maxY }) else { return nil }
    // One at the head of a page keeps only a corner, or else the whole sheet.
    let isAtHead =
      last.box.maxY < page.bounds.height / 6 && floor - last.box.maxY > Self.headingReach
    let isOver = over.contains {
      $0.box.minY > last.box.maxY
        && ($0.words.isDeclaration && last.words.assignedPart == .officePart
          || $0.isShort && $0.words.role == .signer && page.isLarge($0.phrase))
    }
    return isOver || isAtHead && last.box.minX > page.bounds.width / 2
      ? nil : last.words.assignedPart
  }
}

extension FoldedText {
  /// Whose part of a form it heads, if it says.
  fileprivate var assignedPart: Evidence? {
    let parts = clauses + asides
    let isAssigned = parts.contains(where: Vocabulary.assignments.occur)
    let isReserved = parts.contains(where: Vocabulary.officeNotices.occur)
    guard isAssigned || isReserved else { return nil }
    switch role {
    case .signer: return .signersPart
    case .relative: return .othersPart
    case .bystander: return .officePart
    case .otherParty: return isReserved ? .officePart : .assignedAway
    case nil: return isReserved ? .officePart : nil
    }
  }
}
