/// Bytes to hand to another process as a descriptor, without their reaching the disk.
package struct MemoryFile: Sendable {
  private let file: OpenFile

  /// - Parameter name: What errors call it.
  package init(_ bytes: [UInt8], name: String) throws(FileProblem) {
    file = try OpenFile(inMemory: name)
    try file.write(bytes)
    file.rewind()
  }

  package func withDescriptor<Value>(_ use: (Int32) -> Value) -> Value {
    withExtendedLifetime(file) { use(file.descriptor) }
  }
}
