//! What the two kinds of enum can do.

use core::fmt;

/// The error of converting an integer to an enum that does not list it.
#[derive(Clone, Copy, Debug, Hash, PartialEq, Eq)]
pub struct UnknownValue(pub i64);

impl fmt::Display for UnknownValue {
    #[inline]
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{} is not a value of this enum", self.0)
    }
}

impl core::error::Error for UnknownValue {}

/// A newtype's values, and their names in the same order, each ended by a NUL.
pub struct Names(pub &'static [i64], pub &'static str);

impl Names {
    /// The name with its NUL.
    #[inline]
    pub fn of(&self, value: i64) -> Option<&'static str> {
        self.1.split_inclusive('\0').nth(self.0.iter().position(|&known| known == value)?)
    }

    #[inline]
    pub fn write(&self, value: i64, f: &mut fmt::Formatter) -> fmt::Result {
        match self.of(value) {
            Some(name) => f.pad(&name[..name.len() - 1]),
            None => fmt::Display::fmt(&value, f),
        }
    }
}

/// # Safety
/// `Enum` is represented as `Integer`, and has every value in `listed`.
#[inline]
pub unsafe fn checked<Integer: Copy + PartialEq + Into<i64>, Enum>(
    value: Integer,
    listed: &[Integer],
) -> Result<Enum, UnknownValue> {
    if listed.contains(&value) {
        // SAFETY: the enum has this value, by the caller's promise.
        Ok(unsafe { core::mem::transmute_copy(&value) })
    } else {
        Err(UnknownValue(value.into()))
    }
}

macro_rules! rust_enum {
    ($name:ident, $integer:ident, $values:tt) => {
        plain!($name, Eq);

        impl From<$name> for $integer {
            #[inline]
            fn from(value: $name) -> $integer {
                value as $integer
            }
        }

        impl TryFrom<$integer> for $name {
            type Error = crate::UnknownValue;

            #[inline]
            fn try_from(value: $integer) -> Result<Self, crate::UnknownValue> {
                // SAFETY: the list was written from the enum's own variants and `repr`.
                unsafe { crate::support::enums::checked(value, &$values) }
            }
        }
    };
}

macro_rules! newtype_enum {
    ($name:ident, $integer:ident, $values:tt, $names:tt) => {
        plain!($name, Eq);

        impl $name {
            const NAMES: crate::support::enums::Names =
                crate::support::enums::Names(&$values, $names);
        }

        impl core::fmt::Debug for $name {
            #[inline]
            fn fmt(&self, f: &mut core::fmt::Formatter) -> core::fmt::Result {
                Self::NAMES.write(self.0 as i64, f)
            }
        }

        impl From<$name> for $integer {
            #[inline]
            fn from(value: $name) -> $integer {
                value.0
            }
        }

        impl From<$integer> for $name {
            #[inline]
            fn from(value: $integer) -> Self {
                Self(value)
            }
        }
    };
}

macro_rules! bit_operators {
    ($name:ident) => {
        bit_operators!($name, BitOr bitor BitOrAssign bitor_assign);
        bit_operators!($name, BitAnd bitand BitAndAssign bitand_assign);
        bit_operators!($name, BitXor bitxor BitXorAssign bitxor_assign);

        impl core::ops::Not for $name {
            type Output = Self;

            #[inline]
            fn not(self) -> Self {
                Self(!self.0)
            }
        }
    };
    ($name:ident, $Operator:ident $operator:ident $Assign:ident $assign:ident) => {
        impl core::ops::$Operator for $name {
            type Output = Self;

            #[inline]
            fn $operator(self, other: Self) -> Self {
                Self(core::ops::$Operator::$operator(self.0, other.0))
            }
        }

        impl core::ops::$Assign for $name {
            #[inline]
            fn $assign(&mut self, other: Self) {
                core::ops::$Assign::$assign(&mut self.0, other.0);
            }
        }
    };
}

/// For a status whose values differ between releases. Success costs one comparison.
macro_rules! renumbered {
    ($name:ident) => {
        impl $name {
            #[inline(always)]
            fn renumbered(self) -> Self {
                #[cold]
                fn as_bound(value: i32) -> i32 {
                    crate::loader::renumbered(LIBRARY, stringify!($name), value)
                }
                if self.0 == 0 { self } else { Self(as_bound(self.0)) }
            }
        }
    };
}

/// A Rust enum cannot hold two of its values, so `|` gives the integer that C takes them as.
macro_rules! flags {
    ($name:ident, $integer:ident) => {
        flags!($name | $name = $integer);
        flags!($name | $integer = $integer);
        flags!($integer | $name = $integer);

        impl core::ops::BitOrAssign<$name> for $integer {
            #[inline]
            fn bitor_assign(&mut self, flag: $name) {
                *self |= flag as $integer;
            }
        }
    };
    ($left:ident | $right:ident = $integer:ident) => {
        impl core::ops::BitOr<$right> for $left {
            type Output = $integer;

            #[inline]
            fn bitor(self, other: $right) -> $integer {
                self as $integer | other as $integer
            }
        }
    };
}

macro_rules! error {
    ($name:ident) => {
        impl core::fmt::Display for $name {
            #[inline]
            fn fmt(&self, f: &mut core::fmt::Formatter) -> core::fmt::Result {
                core::fmt::Debug::fmt(self, f)
            }
        }

        impl core::error::Error for $name {}
    };
}

/// `$passes` is the pattern of the values that are no errors.
macro_rules! status {
    ($name:ident, $passes:pat, $no_library:ident, $no_function:ident, $stub:ident $(, $pending:ident)?) => {
        impl $name {
            /// `Ok` for success or a warning, and otherwise `Err(self)`, so that `?` can pass it on.
            $(
                #[doc = concat!(
                    "\n[`Self::", stringify!($pending), "`] is `Err` too, although nothing has failed. ",
                    "Where a call can give it, use [`Self::poll`] instead."
                )]
            )?
            #[inline]
            pub const fn result(self) -> Result<(), Self> {
                if matches!(self.0, $passes) { Ok(()) } else { Err(self) }
            }

            $(
                #[doc = concat!(
                    "`Pending` for [`Self::", stringify!($pending), "`], which means that the work goes on, ",
                    "and otherwise `Ready` with [`Self::result`]."
                )]
                #[inline]
                pub const fn poll(self) -> core::task::Poll<Result<(), Self>> {
                    match self {
                        Self::$pending => core::task::Poll::Pending,
                        _ => core::task::Poll::Ready(self.result()),
                    }
                }
            )?
        }

        error!($name);

        impl crate::support::absent::Status for $name {
            const SUCCESS: Self = Self(0);
            const ABSENT: [Self; 3] = [Self::$no_library, Self::$no_function, Self::$stub];

            #[inline]
            fn name(self) -> Option<&'static str> {
                Self::NAMES.of(self.0 as i64)
            }
        }
    };
}
