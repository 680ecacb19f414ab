// Usage: open-touchpad /dev/input/eventN
//
// The only part of Nibline that runs as root, through pkexec. It opens one touchpad for reading,
// sends the descriptor over the Unix socket that is its standard input, and ends.
#include <err.h>
#include <fcntl.h>
#include <linux/major.h>
#include <sys/ioctl.h>
#include <sys/stat.h>
#include <sys/sysmacros.h>
#include <unistd.h>

#include "../CEvdev/touchpad_node.h"

static _Bool is_event_path(const char *path) {
  const char prefix[] = "/dev/input/event";
  if (strncmp(path, prefix, strlen(prefix)) != 0) return 0;
  const char *number = path + strlen(prefix);
  return number[0] && !number[strspn(number, "0123456789")];
}

int main(int count, char *arguments[]) {
  if (count != 2) errx(2, "give the path of one touchpad");
  const char *path = arguments[1];
  // The name comes first, so that nothing is given away about any other file.
  if (!is_event_path(path)) errx(1, "%s: not an input node", path);

  // Opening some devices sets them going, so it looks before it opens.
  struct stat node;
  if (lstat(path, &node) != 0) err(1, "%s", path);
  if (S_ISLNK(node.st_mode)) errx(1, "%s: is a link", path);
  if (!S_ISCHR(node.st_mode) || major(node.st_rdev) != INPUT_MAJOR) {
    errx(1, "%s: not an input node", path);
  }
  int device = open(path, O_RDONLY | O_NOFOLLOW | O_NONBLOCK | O_NOCTTY);
  if (device < 0) err(1, "%s", path);

  // The descriptor is asked, and not the path, which another device may have taken by now.
  unsigned long keys[nibline_bitmap_words] = {0};
  unsigned long axes[nibline_bitmap_words] = {0};
  unsigned long properties[nibline_bitmap_words] = {0};
  if (ioctl(device, EVIOCGBIT(EV_KEY, sizeof keys), keys) < 0 ||
      ioctl(device, EVIOCGBIT(EV_ABS, sizeof axes), axes) < 0 ||
      ioctl(device, EVIOCGPROP(sizeof properties), properties) < 0) {
    errx(1, "%s: not an input node", path);
  }
  if (nibline_has_keys(keys)) errx(1, "%s: has a keyboard's keys", path);
  if (!nibline_is_touchpad(keys, axes, properties)) errx(1, "%s: not a touchpad", path);

  if (!nibline_send_descriptor(STDIN_FILENO, device)) err(1, "standard input");
  return 0;
}
