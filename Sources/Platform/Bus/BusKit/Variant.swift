import CGIO
import POSIXKit

/// A value on the bus. It never changes, so any thread may use it.
///
/// Reading gives nil for a value of another type, so a peer's mistake is harmless.
package final class Variant: @unchecked Sendable {
  let handle: OpaquePointer

  /// Shares `handle`, or takes it if it is new.
  init(_ handle: OpaquePointer) { self.handle = g_variant_ref_sink(handle) }

  /// Takes over the caller's reference.
  init(taking handle: OpaquePointer) { self.handle = handle }

  deinit { g_variant_unref(handle) }

  package static func bool(_ value: Bool) -> Variant {
    Variant(g_variant_new_boolean(value ? 1 : 0))
  }

  package static func unsigned(_ value: UInt32) -> Variant { Variant(g_variant_new_uint32(value)) }
  package static func text(_ value: String) -> Variant { Variant(g_variant_new_string(value)) }

  /// A path as bytes that end in zero, since it need not be UTF-8.
  package static func path(_ value: String) -> Variant {
    Variant(g_variant_new_bytestring(value.systemText))
  }

  /// Stands for the file that is sent with a call.
  package static var attachedFile: Variant { Variant(g_variant_new_handle(0)) }

  package static func tuple(_ parts: Variant...) -> Variant { tuple(parts) }

  static func tuple(_ parts: [Variant]) -> Variant {
    withExtendedLifetime(parts) {
      Variant(g_variant_new_tuple(parts.map(\.handle), UInt(parts.count)))
    }
  }

  /// - Parameter type: The signature of each element, such as `(us)`.
  package static func array(of type: String, _ elements: [Variant]) -> Variant {
    withExtendedLifetime(elements) {
      type.withCString {
        Variant(
          g_variant_new_array(OpaquePointer($0), elements.map(\.handle), UInt(elements.count)))
      }
    }
  }

  /// An `a{sv}`.
  package static func options(_ values: [String: Variant]) -> Variant {
    let entries = values.map { key, value in
      Variant(
        g_variant_new_dict_entry(g_variant_new_string(key), g_variant_new_variant(value.handle)))
    }
    return array(of: "{sv}", entries)
  }

  package var bool: Bool? { type == "b" ? g_variant_get_boolean(handle) != 0 : nil }
  package var unsigned: UInt32? { type == "u" ? g_variant_get_uint32(handle) : nil }

  /// A string or an object's path.
  package var text: String? {
    type == "s" || type == "o" ? String(cString: g_variant_get_string(handle, nil)) : nil
  }

  /// The path that a `file:` URI names.
  package var pathOfURI: String? {
    guard let text, let path = g_filename_from_uri(text, nil, nil) else { return nil }
    defer { g_free(path) }
    return String(systemText: path)
  }

  /// A part of a tuple or an array. One that is boxed as a `v` comes unboxed.
  package subscript(index: Int) -> Variant? {
    guard (0..<count).contains(index) else { return nil }
    let part = Variant(taking: g_variant_get_child_value(handle, UInt(index)))
    return part.type == "v" ? part[0] : part
  }

  /// An entry of a dictionary, unboxed.
  package subscript(key: String) -> Variant? {
    (0..<count).lazy.compactMap { self[$0] }.first { $0[0]?.text == key }?[1]
  }

  private var type: String { String(cString: g_variant_get_type_string(handle)) }

  private var count: Int {
    g_variant_is_container(handle) != 0 ? Int(g_variant_n_children(handle)) : 0
  }
}
