import Glibc

/// Replaces a file so that, whatever fails and whenever, it holds all the old bytes or all the new.
///
/// The file keeps those of its permissions that are within `limit`, and links to it stay.
/// "-" is standard output; that, a pipe or a device is simply written to.
package func replaceFile(
  _ path: String, with bytes: [UInt8], limit: Permissions = .any, calls: DiskCalls = DiskCalls()
) throws(FileProblem) {
  try replace(path, with: bytes, limit: limit, calls: calls, progress: Progress())
}

/// Replaces the file, unless a cancel leaves the old one and throws ``Cancelled``.
package func replaceFile(
  _ path: String, with bytes: [UInt8], limit: Permissions = .any, calls: DiskCalls = DiskCalls(),
  progress: Progress
) throws {
  try progress.check()
  do {
    try replace(path, with: bytes, limit: limit, calls: calls, progress: progress)
  } catch {
    try progress.check()
    throw error
  }
}

private func replace(
  _ path: String, with bytes: [UInt8], limit: Permissions, calls: DiskCalls, progress: Progress
) throws(FileProblem) {
  guard path != "-" else {
    return try OpenFile(borrowing: STDOUT_FILENO, name: path.outputName).write(bytes)
  }
  let target = try followLinks(from: path)
  let old = fileStatus(target)
  if namesDescriptor(target) || (old != nil && old?.kind != S_IFREG) {
    return try OpenFile(path, flags: O_WRONLY | O_APPEND).write(bytes)
  }
  // A rename would go round the file's own protection.
  guard old == nil || access(target.systemText, W_OK) == 0 else { throw FileProblem(file: path) }
  let draft = try DraftFile(
    beside: target, mode: old != nil ? 0o600 : 0o666 & limit.mask, name: path, calls: calls)
  if let old { draft.adoptOwnership(of: old, within: limit) }
  try draft.commit(bytes, progress: progress)
}

/// A new file beside its target, which goes away unless it takes the target's place.
private final class DraftFile {
  private let file: OpenFile
  private let path: String
  private let target: String
  private let name: String
  private let calls: DiskCalls
  private var isCommitted = false

  init(beside target: String, mode: mode_t, name: String, calls: DiskCalls) throws(FileProblem) {
    let path = "\(target.folderPath)/.nibline-\(randomName())"
    file = try ExitCleanup.change { leftovers throws(FileProblem) in
      let file = try OpenFile(
        path, flags: O_WRONLY | O_CREAT | O_EXCL, mode: mode, name: name, calls: calls)
      leftovers.insert(.file(path))
      return file
    }
    self.path = path
    self.target = target
    self.name = name
    self.calls = calls
  }

  deinit {
    if !isCommitted { unlink(path.systemText) }
    ExitCleanup.change { [path] in _ = $0.remove(.file(path)) }
  }

  /// As far as the system allows: only root gives a file away, and FAT has no permissions.
  func adoptOwnership(of old: stat, within limit: Permissions) {
    if fchown(file.descriptor, old.st_uid, old.st_gid) != 0 {
      _ = fchown(file.descriptor, .max, old.st_gid)
    }
    fchmod(file.descriptor, old.st_mode & limit.mask)
  }

  func commit(_ bytes: [UInt8], progress: Progress) throws(FileProblem) {
    try file.write(bytes, progress: progress)
    try file.sync()
    guard !progress.isCancelled else { throw FileProblem(file: name, code: ECANCELED) }
    guard calls.rename(path, target) == 0 else { throw FileProblem(file: name) }
    isCommitted = true
    try syncFolder(of: target, name: name, calls: calls)
  }
}

func randomName() -> String { String(UInt64.random(in: 0 ... .max), radix: 36) }

/// Where a chain of symbolic links ends, whether or not a file is there yet.
private func followLinks(from path: String) throws(FileProblem) -> String {
  let mostLinks = 40
  var current = path
  var buffer = [CChar](repeating: 0, count: Int(PATH_MAX))
  for _ in 0..<mostLinks {
    let length = readlink(current.systemText, &buffer, buffer.count)
    guard length > 0, !namesDescriptor(current) else { return current }
    let next = String(systemBytes: buffer[..<length].map(UInt8.init(bitPattern:)))
    current = next.hasPrefix("/") ? next : "\(current.folderPath)/\(next)"
  }
  throw FileProblem(file: path, code: ELOOP)
}

/// Such a path, where /dev/stdout leads, means the open stream and not the file behind it.
private func namesDescriptor(_ path: String) -> Bool {
  path.folderPath == "/dev/fd" || (path.hasPrefix("/proc/") && path.folderPath.hasSuffix("/fd"))
}
