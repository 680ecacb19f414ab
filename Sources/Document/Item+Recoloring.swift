extension Item {
  /// The item in another colour. Each part keeps its opacity, so a highlight stays translucent.
  package func recolored(_ color: Color) -> Item {
    var changed = self
    switch content {
    case .stroke(var stroke):
      stroke.pen.color = color.withOpacity(stroke.pen.color.opacity)
      changed.content = .stroke(stroke)
    case .lettering(var lettering):
      lettering.color = color.withOpacity(lettering.color.opacity)
      changed.content = .lettering(lettering)
    case .group(let members):
      changed.content = .group(members.map { $0.recolored(color) })
    case .picture: break
    }
    return changed
  }
}
