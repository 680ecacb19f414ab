extension Smoothing {
  /// This smoother from its faintest effect to its strongest, with its other settings as they are.
  /// It is empty for a smoother that has no strength.
  package var strengths: [Smoothing] {
    let graded = parameters.filter { !$0.strengths.isEmpty }
    return (0..<(graded.map(\.strengths.count).min() ?? 0)).map { step in
      var changed = self
      for parameter in graded { changed[parameter] = parameter.strengths[step] }
      return changed
    }
  }
}
