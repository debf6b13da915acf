/* Stands in, on Linux, for the three calls of macOS that the harness's macOS backend makes. */
#include <dirent.h>
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

/* As on Apple's own processors, where a tick is not a nanosecond. */
enum { NUMERATOR = 125, DENOMINATOR = 3 };

/* The places of the fields in `struct rusage_info_v1`, counted in 8-byte words. */
enum { USER = 2, SYSTEM = 3, RESIDENT = 8, FOOTPRINT = 9, CHILD_USER = 12, CHILD_SYSTEM = 13, WORDS = 18 };

struct process {
  int group;
  uint64_t user, system, child_user, child_system, resident_pages;
};

static int read_process(int pid, struct process *process) {
  char path[64], line[1024] = {0};
  snprintf(path, sizeof path, "/proc/%d/stat", pid);
  FILE *file = fopen(path, "re");
  if (!file) return 0;
  size_t length = fread(line, 1, sizeof line - 1, file);
  fclose(file);
  char *after_name = length ? strrchr(line, ')') : NULL;
  const char *fields = ") %*c %*d %d %*d %*d %*d %*u %*u %*u %*u %*u %lu %lu %lu %lu %*d %*d %*d %*d %*u %*u %lu";
  return after_name && sscanf(after_name, fields, &process->group, &process->user, &process->system,
                              &process->child_user, &process->child_system, &process->resident_pages) == 6;
}

static uint64_t mach_ticks(uint64_t linux_ticks) {
  return linux_ticks * (1000000000 / sysconf(_SC_CLK_TCK)) * DENOMINATOR / NUMERATOR;
}

int mach_timebase_info(uint32_t *timebase) {
  timebase[0] = NUMERATOR;
  timebase[1] = DENOMINATOR;
  return 0;
}

int proc_listpgrppids(int group, int *pids, int buffer_bytes) {
  int count = 0;
  DIR *folder = opendir("/proc");
  for (struct dirent *entry; (entry = readdir(folder)) && count < buffer_bytes / (int)sizeof(int);) {
    struct process process;
    int pid = atoi(entry->d_name);
    if (pid > 0 && read_process(pid, &process) && process.group == group) pids[count++] = pid;
  }
  closedir(folder);
  return count;
}

int proc_pid_rusage(int pid, int flavor, uint64_t *info) {
  struct process process;
  if (flavor != 1 || !read_process(pid, &process)) return -1;
  memset(info, 0, WORDS * sizeof *info);
  info[USER] = mach_ticks(process.user);
  info[SYSTEM] = mach_ticks(process.system);
  info[CHILD_USER] = mach_ticks(process.child_user);
  info[CHILD_SYSTEM] = mach_ticks(process.child_system);
  info[RESIDENT] = info[FOOTPRINT] = process.resident_pages * sysconf(_SC_PAGESIZE);
  return 0;
}
