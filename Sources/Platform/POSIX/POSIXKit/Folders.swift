import CGLib
import Glibc

/// What a folder holds, by name. A link counts as what it points to.
package func listFolder(_ path: String) throws(FileProblem) -> [(name: String, isFolder: Bool)] {
  guard let folder = opendir(path.systemText) else { throw FileProblem(file: path) }
  defer { closedir(folder) }
  var names: [String] = []
  while let entry = readdir(folder) {
    // An entry is only as long as its name, so the name cannot be copied out as a whole array.
    guard let start = entry.pointer(to: \.d_name) else { continue }
    let name = String(systemText: UnsafeRawPointer(start).assumingMemoryBound(to: CChar.self))
    if name != ".", name != ".." { names.append(name) }
  }
  return names.sorted().map { ($0, fileStatus("\(path)/\($0)")?.kind == S_IFDIR) }
}

/// A link counts as what it points to.
package func isFolder(_ path: String) -> Bool { fileStatus(path)?.kind == S_IFDIR }

package func isLink(_ path: String) -> Bool {
  var status = stat()
  return lstat(path.systemText, &status) == 0 && status.kind == S_IFLNK
}

/// Makes a folder and any missing parents, for the user alone.
package func makeFolder(_ path: String) throws(FileProblem) {
  guard g_mkdir_with_parents(path.systemText, 0o700) == 0 else { throw FileProblem(file: path) }
}

/// Makes a folder if need be, and closes it to others even if it was there before.
package func makePrivateFolder(_ path: String) throws(FileProblem) {
  try makeFolder(path)
  guard chmod(path.systemText, 0o700) == 0 else { throw FileProblem(file: path) }
}

/// Runs `body` while no other process has the folder in this way.
package func withLock(onFolder path: String, _ body: () throws(FileProblem) -> Void)
  throws(FileProblem)
{
  let folder = try OpenFile(path, flags: O_RDONLY)
  defer { withExtendedLifetime(folder) {} }
  while flock(folder.descriptor, LOCK_EX) != 0, errno == EINTR {}
  try body()
}

/// A new name is on the disk only once its folder is. A drop box cannot be opened to sync it.
func syncFolder(of path: String, name: String, calls: DiskCalls) throws(FileProblem) {
  let folder = try? OpenFile(path.folderPath, flags: O_RDONLY, name: name, calls: calls)
  try folder?.sync()
}
