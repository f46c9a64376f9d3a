//! What structs and unions can do.

macro_rules! c_struct {
    ($name:ident) => {
        c_struct!($name, unsafe { core::mem::zeroed() });
    };
    ($name:ident, $default:expr) => {
        plain!($name);

        impl Default for $name {
            // The enum rule keeps every field valid when zeroed.
            #[allow(clippy::undocumented_unsafe_blocks)]
            #[inline]
            fn default() -> Self {
                $default
            }
        }
    };
}

/// A struct that functions return in place of a status.
macro_rules! holds_status {
    ($name:ident, $status:ident) => {
        impl $name {
            #[doc = concat!("`Err(self)` if `", stringify!($status), "` is an error, so that `?` can pass it on.")]
            #[inline]
            pub const fn result(self) -> Result<(), Self> {
                if self.$status.result().is_ok() { Ok(()) } else { Err(self) }
            }
        }

        error!($name);
    };
}

macro_rules! c_union {
    ($name:ident) => {
        c_struct!($name);

        impl core::fmt::Debug for $name {
            #[inline]
            fn fmt(&self, f: &mut core::fmt::Formatter) -> core::fmt::Result {
                f.write_str(concat!(stringify!($name), " { .. }"))
            }
        }
    };
}

macro_rules! deref {
    ($name:ident, $field:ident: $ty:ty) => {
        impl core::ops::Deref for $name {
            type Target = $ty;

            #[inline]
            fn deref(&self) -> &$ty {
                &self.$field
            }
        }

        impl core::ops::DerefMut for $name {
            #[inline]
            fn deref_mut(&mut self) -> &mut $ty {
                &mut self.$field
            }
        }
    };
}

macro_rules! overlay {
    ($name:ident, $(#[$summary:meta])? $member:ident, $member_mut:ident: $ty:ty = $($path:ident).+) => {
        impl $name {
            $(#[$summary])?
            ///
            #[doc = concat!("The union member that shares its memory with `", stringify!($($path).+), "`.")]
            ///
            /// # Safety
            /// As for reading a union: that memory must hold a valid value of this type.
            #[inline]
            pub unsafe fn $member(&self) -> &$ty {
                // SAFETY: C has the member at this offset, and the caller vouches for its value.
                unsafe { &*(&raw const *self).byte_add(core::mem::offset_of!(Self, $($path).+)).cast() }
            }

            #[doc = concat!("[`Self::", stringify!($member), "`], for writing.")]
            ///
            /// # Safety
            /// As for borrowing from a union. What is written must also leave the overlaid field valid.
            #[inline]
            pub unsafe fn $member_mut(&mut self) -> &mut $ty {
                // SAFETY: as for reading, and `self` is borrowed alone.
                unsafe { &mut *(&raw mut *self).byte_add(core::mem::offset_of!(Self, $($path).+)).cast() }
            }
        }
    };
}

/// An unsigned bit-field. CUDA's targets are all little-endian.
macro_rules! bitfield {
    ($name:ident, $get:ident, $set:ident: $ty:ty = $storage:ident, $offset:tt, $width:tt) => {
        impl $name {
            /// Reads the bit-field.
            #[inline]
            pub fn $get(&self) -> $ty {
                let bit = |at: usize| u64::from(self.$storage[at / 8] >> (at % 8) & 1);
                ($offset..$offset + $width).rev().fold(0, |value, at| value << 1 | bit(at)) as $ty
            }

            /// Writes the bit-field from the low bits of `value`.
            #[inline]
            pub fn $set(&mut self, value: $ty) {
                for (index, at) in ($offset..$offset + $width).enumerate() {
                    let bit = (value as u64 >> index & 1) as u8;
                    self.$storage[at / 8] =
                        self.$storage[at / 8] & !(1 << (at % 8)) | bit << (at % 8);
                }
            }
        }
    };
}
