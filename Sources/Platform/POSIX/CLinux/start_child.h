#pragma once
#include <errno.h>
#include <signal.h>
#include <sys/prctl.h>
#include <sys/wait.h>
#include <unistd.h>

// Starts a program in a process group of its own, and has the kernel kill it when the calling
// thread ends, even by a crash. Returns 0 or an errno.
//
// posix_spawn cannot ask for that. GLib can, but by forking, which holds up every thread of a
// process that has a large drawing. Swift cannot call vfork.
static inline int nibline_start_child(pid_t *id, const char *program, char *const arguments[],
                                      const int streams[3]) {
  volatile int failure = 0;
  pid_t parent = getpid();
  sigset_t all, none, before;
  sigfillset(&all);
  sigemptyset(&none);
  // The child shares this memory at first, so none of our handlers may run in it.
  pthread_sigmask(SIG_SETMASK, &all, &before);
  pid_t child = vfork();
  if (child == 0) {
    for (int number = 1; number < NSIG; number++) signal(number, SIG_DFL);
    for (int number = 0; number < 3; number++) dup2(streams[number], number);
    setpgid(0, 0);
    prctl(PR_SET_PDEATHSIG, SIGKILL);
    sigprocmask(SIG_SETMASK, &none, NULL);
    if (getppid() == parent) execv(program, arguments);
    failure = errno;
    _exit(127);
  }
  if (child < 0) failure = errno;
  if (child > 0 && failure) waitpid(child, NULL, 0);
  pthread_sigmask(SIG_SETMASK, &before, NULL);
  *id = child;
  return failure;
}
