//! The memory limit applies to the resident memory of the solution and its children together.

use super::sandbox::Sandbox;

#[test]
fn default_limit_is_512_mebibytes_and_the_report_names_its_option() {
    let report = Sandbox::new().get_report(&["-t", "60"], &["allocate", "520", "hang"]);
    assert!(report.starts_with("memory limit exceeded (512 MiB) on case 01_"), "{report}");
    assert!(report.contains("raise the limit with -m") && !report.contains(" -t"), "{report}");
}

#[test]
fn memory_hint_replaces_the_hint_of_a_later_case() {
    let (options, actions) = (["-t", "60", "-m", "16"], ["allocate", "30", "hang"]);
    let report = Sandbox::new().get_report_for_case("10_gap_in_the_last_cell", &options, &actions);
    assert!(report.contains("very large array") && !report.contains("25 cells"), "{report}");
}

#[test]
fn memory_of_children_is_added() {
    let actions = ["allocate", "40", "spawn-and-wait", "allocate", "40", "hang"];
    let report = Sandbox::new().get_report(&["-t", "60", "--memory-limit", "64"], &actions);
    assert!(report.starts_with("memory limit exceeded (64 MiB)"), "{report}");
}

#[test]
fn reserved_address_space_and_threads_do_not_count() {
    let actions = ["reserve", "1000", "allocate", "20", "spawn-threads", "hang"];
    let report = Sandbox::new().get_report(&["-t", "0.5", "-m", "64"], &actions);
    assert!(report.starts_with("time limit exceeded"), "{report}");
}
