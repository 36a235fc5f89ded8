// The Rust entry point of the C submission, which `judge.c` calls.

#![no_std]
#![deny(unsafe_op_in_unsafe_fn)]
#![allow(dead_code)]

#[path = "../../../src/engine/mod.rs"]
mod engine;

use engine::answers::Answers;

extern "C" {
    fn uva227_write(text: *const u8, size: usize);
    fn abort() -> !;
}

/// # Safety
/// `input` is not null, and points to `size` bytes that do not change during the call.
#[no_mangle]
unsafe extern "C" fn uva227_solve(input: *const u8, size: usize) {
    // SAFETY: the caller guarantees that `input` and `size` form a valid slice.
    let mut answers = Answers::new(unsafe { core::slice::from_raw_parts(input, size) });
    while let Some(answer) = answers.next_answer() {
        // SAFETY: the C function reads `answer.len()` bytes, and does not retain the pointer.
        unsafe { uva227_write(answer.as_ptr(), answer.len()) };
    }
}

// An infinite loop here would be reported as Time Limit Exceeded.
#[panic_handler]
fn panic(_: &core::panic::PanicInfo) -> ! {
    // SAFETY: `abort` has no preconditions.
    unsafe { abort() }
}
