/// A feature names its widgets with the cases of an enum of this kind.
package protocol WidgetName: RawRepresentable<String> {}

/// A feature names its commands with the cases of an enum of this kind.
package protocol CommandName: WidgetName {}

/// Identifies a widget or a command: a case of its feature's enum, with an index if there are many.
package struct Name: Hashable, Sendable, CustomStringConvertible {
  private let owner: ObjectIdentifier
  private let word: String
  private let item: String

  init<Owner: WidgetName>(_ name: Owner, item: some CustomStringConvertible = "") {
    owner = ObjectIdentifier(Owner.self)
    word = name.rawValue
    self.item = item.description
  }

  package var description: String { item.isEmpty ? word : "\(word) \(item)" }
}

extension WidgetName {
  package var name: Name { Name(self) }

  package subscript(item: some CustomStringConvertible) -> Name { Name(self, item: item) }
}

/// A widget's name, after those of its ancestors. It is the same from one scene to the next.
package struct WidgetID: Hashable, Sendable {
  package let path: [Name]
}
