//! Tests of terminations that a test process cannot produce on every platform.

use crate::outcome::Status;

#[test]
fn crash_is_a_shell_signal_code_or_an_ntstatus_error() {
    for code in [129, 139, 159, 0xC000_0000, 0xC000_0005, 0xC000_00FD, 0xCFFF_FFFF] {
        assert!(Status::Code(code).is_crash(), "{code:#X}");
    }
    // `return -1` gives 255 on Unix, and `u32::MAX` on Windows.
    for code in [0, 1, 3, 128, 160, 255, 256, 0xBFFF_FFFF, 0xD000_0000, u32::MAX] {
        assert!(!Status::Code(code).is_crash(), "{code:#X}");
    }
}

#[cfg(unix)]
#[test]
fn signal_is_a_crash() {
    use std::os::unix::process::ExitStatusExt;

    let status = Status::from(std::process::ExitStatus::from_raw(11));
    assert!(status.is_crash());
    assert_eq!(status.to_string(), "signal: 11 (SIGSEGV)");
}

#[test]
fn status_names_the_common_windows_crashes() {
    for (code, expected) in [
        (0xC000_0005, "exit status: 0xC0000005, access violation"),
        (0xC000_00FD, "exit status: 0xC00000FD, stack overflow"),
        (0xC000_0094, "exit status: 0xC0000094"),
        (139, "exit status: 139"),
        (u32::MAX, "exit status: -1"),
    ] {
        assert_eq!(Status::Code(code).to_string(), expected);
    }
}
