import Ink
import POSIXKit

/// A request for the name of a file.
package struct FileRequest: Sendable {
  package let title: String
  package let folder: String
  /// The name to suggest for a file to write; nil for one to read.
  package let suggestedName: String?
  /// The extensions of the files worth listing.
  package let extensions: [String]

  package init(title: String, folder: String, suggestedName: String? = nil, extensions: [String]) {
    (self.title, self.folder, self.suggestedName, self.extensions) = (
      title, folder, suggestedName, extensions
    )
  }
}

/// The file dialog for desktops that have none of their own.
package final class FileChooser: Popup {
  private static let rowHeight: Double = 26

  private let request: FileRequest
  private let choose: (String) -> Void
  private let field: TextField
  private var folder: String = "/"
  private var entries: [(name: String, isFolder: Bool)] = []
  private var problem: String?
  private var scrollOffset: Double = 0

  package init(_ request: FileRequest, choose: @escaping (String) -> Void) {
    (self.request, self.choose, field) = (request, choose, TextField(request.suggestedName ?? ""))
    enter(request.folder)
  }

  package func build(in scene: inout Scene, for editor: Editor) {
    let listHeight = (scene.bounds.height - 250).clamped(to: 60...(12 * Self.rowHeight))
    scene.addCard(width: 540, padding: 20) { column in
      column.text(request.title, .title, then: 6)
      let up = Key("Up one folder", icon: "M12 19 L12 5 M7 10 L12 5 L17 10") { _ in
        self.enter(self.folder.folderPath)
      }
      column.heading(
        problem ?? folder, .note.with(tone: problem == nil ? .muted : .error), keys: [up])
      column.widgets.append(Widget(.surface(.divider), column.take(1)))
      column.scrolling(
        list(width: column.width, height: listHeight), height: listHeight, offset: &scrollOffset
      ) { self.scrollOffset += $1 }
      column.divider()
      column.field(field, id: "Name")
      var accept = Key(request.suggestedName == nil ? "Open" : "Save", .primary, action: accept)
      accept.isEnabled = !field.text.isEmpty
      column.answers([Key("Cancel", action: cancel), accept])
    }
  }

  package func handle(_ shortcut: Shortcut, in editor: Editor) -> Bool {
    if shortcut.key == .enter, !field.text.isEmpty { accept(in: editor) }
    return true
  }

  /// Only the rows near the view become widgets, however full the folder is.
  private func list(width: Double, height: Double) -> Column {
    var list = Column(width: width)
    let top = min(scrollOffset, Double(entries.count) * Self.rowHeight - height)
    for entry in entries {
      let frame = list.take(Self.rowHeight)
      guard frame.maxY > top - height, frame.minY < max(top, 0) + 2 * height else { continue }
      var row = Key(entry.name, isSelected: entry.name == field.text) { editor in
        if entry.isFolder { return self.enter(self.path(of: entry.name)) }
        self.field.text = entry.name
        if self.request.suggestedName == nil { self.accept(in: editor) }
      }
      row.look = .row(entry.name, detail: "", icon: entry.isFolder ? .folder : "")
      list.widgets.append(row.widget(frame, group: "File "))
    }
    return list
  }

  private func path(of name: String) -> String {
    if name.hasPrefix("~/"), let home = environmentValue("HOME") { return home + name.dropFirst() }
    return name.hasPrefix("/") ? name : (folder == "/" ? "/" : folder + "/") + name
  }

  private func enter(_ path: String) {
    do {
      entries = try listFolder(path)
        .filter {
          !$0.name.hasPrefix(".")
            && ($0.isFolder || request.extensions.contains($0.name.pathExtension))
        }
        .sorted {
          ($0.isFolder ? 0 : 1, $0.name.lowercased()) < ($1.isFolder ? 0 : 1, $1.name.lowercased())
        }
      (folder, problem, scrollOffset) = (path, nil, 0)
    } catch {
      problem = error.description
    }
  }

  private func accept(in editor: Editor) {
    let path = path(of: field.text)
    if (try? listFolder(path)) != nil {
      field.text = request.suggestedName ?? ""
      return enter(path)
    }
    editor.close(self)
    choose(path)
  }
}
