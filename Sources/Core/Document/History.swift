/// A drawing and every step that led to it.
package struct History: Sendable {
  /// Names one state of the drawing, however it was reached.
  package typealias Revision = Int

  private struct Step {
    var edits: [Edit]
    var revision: Revision
    /// Later edits with the same tag join this step.
    var tag: Int?

    mutating func extend(with edit: Edit, to revision: Revision) {
      self.revision = revision
      if let merged = edits.last?.merged(with: edit) {
        edits[edits.count - 1] = merged
      } else {
        edits.append(edit)
      }
    }
  }

  package private(set) var drawing: Drawing
  /// Lower revisions belong to earlier histories.
  package let firstRevision: Revision
  private var done: [Step] = []
  private var undone: [Step] = []
  private var lastRevision: Revision

  /// Its revisions differ from those of the history that it comes `after`.
  package init(_ drawing: Drawing = Drawing(), after earlier: History? = nil) {
    self.drawing = drawing
    firstRevision = earlier.map { $0.lastRevision + 1 } ?? 0
    lastRevision = firstRevision
  }

  package var revision: Revision { done.last?.revision ?? firstRevision }
  package var canUndo: Bool { !done.isEmpty }
  package var canRedo: Bool { !undone.isEmpty }

  package mutating func identified(_ item: Item, level: Int? = nil) -> Item {
    drawing.identified(item, level: level)
  }

  package mutating func identified(_ items: [Item]) -> [Item] { drawing.identified(items) }

  /// Applies `edit` as a step of its own, or as part of the last one if that has the same `tag`.
  /// Changing the same items again within a step, as a repeating key does, takes no more memory.
  package mutating func perform(_ edit: Edit, tag: Int? = nil) {
    drawing.apply(edit)
    undone.removeAll()
    lastRevision += 1
    if isLastStep(tagged: tag) {
      done[done.count - 1].extend(with: edit, to: lastRevision)
    } else {
      done.append(Step(edits: [edit], revision: lastRevision, tag: tag))
    }
  }

  private func isLastStep(tagged tag: Int?) -> Bool { tag != nil && done.last?.tag == tag }

  /// Takes back the last step, and returns the edit that did so.
  package mutating func undo() -> Edit? {
    guard let step = done.popLast() else { return nil }
    let edit = Edit(combining: step.edits)
    undone.append(Step(edits: [edit], revision: step.revision))
    drawing.apply(edit.inverse)
    return edit.inverse
  }

  /// Makes the last undone step again, and returns its edit.
  package mutating func redo() -> Edit? {
    guard let step = undone.popLast() else { return nil }
    done.append(step)
    drawing.apply(step.edits[0])
    return step.edits[0]
  }

  /// Takes back the last step for good, if it has `tag`.
  package mutating func abandon(tag: Int) -> Edit? {
    guard isLastStep(tagged: tag) else { return nil }
    defer { undone.removeAll() }
    return undo()
  }
}
