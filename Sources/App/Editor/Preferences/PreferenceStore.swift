/// The preferences as they stand. A feature is handed only its own part of them.
package final class PreferenceStore {
  package var current: Preferences

  init(_ stored: Preferences) {
    current = stored
  }

  subscript<Value>(place: WritableKeyPath<Preferences, Value>) -> Remembered<Value> {
    Remembered(store: self, place: place)
  }
}

/// One value that lasts from one launch to the next.
struct Remembered<Value> {
  fileprivate let store: PreferenceStore
  fileprivate let place: WritableKeyPath<Preferences, Value>

  subscript<Part>(part: WritableKeyPath<Value, Part>) -> Remembered<Part> {
    Remembered<Part>(store: store, place: place.appending(path: part))
  }

  var value: Value {
    get { store.current[keyPath: place] }
    nonmutating set { store.current[keyPath: place] = newValue }
  }
}
