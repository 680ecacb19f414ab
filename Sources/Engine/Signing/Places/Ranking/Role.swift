/// Whom a label or a heading names.
enum Role {
  /// Who usually opens a form to sign it, who sent it, who signs beside them, and who attests it.
  case signer, otherParty, relative, bystander

  init?(word: String) {
    guard let role = Vocabulary.roles.first(where: { $0.terms.contains(word) })?.role else {
      return nil
    }
    self = role
  }
}

extension FoldedText {
  /// The first that it names: "Signature of applicant or guardian" is still the applicant's.
  var role: Role? {
    // So is "Signature (of a parent, if under 18)".
    let plainAsides = asides.filter { !$0.contains(where: Vocabulary.conditions.contains) }
    let stated = (clauses.isEmpty ? asides : clauses).joined().prefix {
      !Vocabulary.conditions.contains($0)
    }
    let words = (Array(stated) + plainAsides.joined()).filter { $0 != "s" }
    let roles: [Role?] = Array(words.map(Role.init(word:)).drop { $0 == nil })
    guard let first = roles.first else { return nil }
    // "Your spouse" and "employee's supervisor" name the second.
    return first == .signer && roles.count > 1 ? roles[1] ?? first : first
  }
}
