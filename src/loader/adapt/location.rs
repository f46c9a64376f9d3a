//! A memory location as it is passed by value: its kind in the low half of a word, and its number
//! in the high half.

const INVALID: u32 = 0;
const DEVICE: u32 = 1;
const HOST: u32 = 2;

/// The ordinals that stand for the host and for no device.
const CPU: i32 = -1;
const NO_DEVICE: i32 = -2;

pub fn of_device(ordinal: u64) -> u64 {
    match ordinal as i32 {
        CPU => HOST.into(),
        ordinal => u64::from(DEVICE) | u64::from(ordinal as u32) << 32,
    }
}

/// `None` for a place that no ordinal names, such as a NUMA node.
#[inline(never)]
pub fn to_device(location: u64) -> Option<u64> {
    let ordinal = match (location as u32, (location >> 32) as i32) {
        (DEVICE, ordinal @ 0..) => ordinal,
        (HOST, _) => CPU,
        // Some advice ignores its location, so only the library can tell whether this is an error.
        (DEVICE | INVALID, _) => NO_DEVICE,
        _ => return None,
    };
    Some((ordinal as u32).into())
}
