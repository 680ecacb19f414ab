#pragma once
// What the window and the helper that opens a touchpad for it agree on.
#include <linux/input.h>
#include <string.h>
#include <sys/socket.h>

// The kernel's bitmaps, as arrays of longs that are all this long.
enum { nibline_bitmap_words = KEY_CNT / (8 * sizeof(long)) };

static inline _Bool nibline_has_bit(const unsigned long *bitmap, unsigned bit) {
  return bitmap[bit / (8 * sizeof(long))] >> bit % (8 * sizeof(long)) & 1;
}

// Whether it can report anything but buttons. One key is enough to overhear typing.
static inline _Bool nibline_has_keys(const unsigned long *keys) {
  for (unsigned code = 0; code < KEY_CNT; code++) {
    if (nibline_has_bit(keys, code) && (code < BTN_MISC || code >= KEY_OK)) return 1;
  }
  return 0;
}

// Whether it follows a finger, and is neither a screen nor a pen's tablet.
static inline _Bool nibline_is_touchpad(const unsigned long *keys, const unsigned long *axes,
                                        const unsigned long *properties) {
  return nibline_has_bit(axes, ABS_X) && nibline_has_bit(axes, ABS_Y) &&
         nibline_has_bit(keys, BTN_TOOL_FINGER) && nibline_has_bit(keys, BTN_TOUCH) &&
         !nibline_has_bit(keys, BTN_TOOL_PEN) && !nibline_has_bit(keys, BTN_STYLUS) &&
         !nibline_has_bit(properties, INPUT_PROP_DIRECT);
}

// Sends `descriptor` over a Unix socket, with the one byte that must carry it. Returns whether it
// could.
static inline _Bool nibline_send_descriptor(int socket, int descriptor) {
  _Alignas(struct cmsghdr) char control[CMSG_SPACE(sizeof(int))] = {0};
  struct iovec byte = {"", 1};
  struct msghdr message = {
      .msg_iov = &byte, .msg_iovlen = 1, .msg_control = control, .msg_controllen = sizeof control};
  struct cmsghdr *header = CMSG_FIRSTHDR(&message);
  *header = (struct cmsghdr){
      .cmsg_len = CMSG_LEN(sizeof(int)), .cmsg_level = SOL_SOCKET, .cmsg_type = SCM_RIGHTS};
  memcpy(CMSG_DATA(header), &descriptor, sizeof(int));
  return sendmsg(socket, &message, MSG_NOSIGNAL) == 1;
}

// Returns the descriptor that waits on the socket, or -1.
static inline int nibline_receive_descriptor(int socket) {
  _Alignas(struct cmsghdr) char control[CMSG_SPACE(sizeof(int))] = {0};
  char ignored;
  struct iovec byte = {&ignored, 1};
  struct msghdr message = {
      .msg_iov = &byte, .msg_iovlen = 1, .msg_control = control, .msg_controllen = sizeof control};
  if (recvmsg(socket, &message, MSG_DONTWAIT | MSG_CMSG_CLOEXEC) != 1) return -1;
  struct cmsghdr *header = CMSG_FIRSTHDR(&message);
  int descriptor = -1;
  if (header && header->cmsg_type == SCM_RIGHTS) memcpy(&descriptor, CMSG_DATA(header), sizeof(int));
  return descriptor;
}
