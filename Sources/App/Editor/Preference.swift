/// One value that lasts from one launch to the next. Whoever holds it can reach no other.
package struct Preference<Value> {
  private let get: () -> Value
  private let set: (Value) -> Void

  package init(get: @escaping () -> Value, set: @escaping (Value) -> Void) {
    self.get = get
    self.set = set
  }

  package subscript<Part>(part: WritableKeyPath<Value, Part>) -> Preference<Part> {
    Preference<Part>(get: { value[keyPath: part] }, set: { value[keyPath: part] = $0 })
  }

  package var value: Value {
    get { get() }
    nonmutating set { set(newValue) }
  }
}
