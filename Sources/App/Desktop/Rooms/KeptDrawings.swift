import Editor
import Features
import Formats
import POSIXKit
import Signing

/// Keeps a room's unsaved drawing from one launch to the next, with no question asked.
///
/// The drawing stays in its recovery log, and the settings say which log that is. So if they are
/// lost, or a second window takes their place, it is offered as any unsaved work is.
struct KeptDrawings {
  let window: WindowState
  let preferences: PreferenceStore
  let folder: String?

  /// Nil if the user must be asked: a form's values are private, and the log may have failed.
  func keep(_ room: OpenRoom) -> KeptDrawing? {
    let board = room.workspace.board
    guard room.workspace.kind != .sign, board.drawing.fieldValues.isEmpty,
      let log = room.document.storeInLog()
    else { return nil }
    let savesBack = !board.isDocument && room.document.target != nil
    return KeptDrawing(
      log: log, view: board.viewport.place,
      savesBack: savesBack && room.document.foreignStamp == nil)
  }

  /// Brings back what was kept of a room that has just been made. The pen does not wait for that.
  ///
  /// - Parameter offer: Is given a drawing that cannot simply take the room.
  func restore(into room: OpenRoom, orElse offer: @escaping (UnsavedWork) -> Void) {
    let kind = room.workspace.kind
    guard let kept = preferences.current.keptDrawings[kind] else { return }
    let corrections = room.files.opener.corrections
    window.jobs.start { [folder] progress -> (UnsavedWork, OpenedFile?)? in
      guard let work = UnsavedWork.all(in: folder).first(where: { $0.name == kept.log }) else {
        return nil
      }
      var opened = try? OpenedFile(
        recovering: work, password: nil, corrections: corrections, progress: progress)
      if kept.savesBack { opened?.saveBack(ifUnchangedSince: work.time) }
      return (work, opened)
    } then: { found in
      guard let (work, opened) = found else { return }
      guard let opened, opened.changedDocument == nil else { return offer(work) }
      guard room.document.isUntouched, room.workspace.kind == kind else {
        if work.originalPath.map(room.document.isStored) == true { offer(work) }
        return
      }
      let board = room.workspace.board
      board.interrupt()
      let drawnMeanwhile = board.drawing
      preferences.current.keptDrawings[kind] = nil
      room.files.opener.install(opened) {
        board.add(contentsOf: drawnMeanwhile)
        if let view = kept.view, drawnMeanwhile.isEmpty { board.viewport.look(at: view) }
      }
    }
  }
}
