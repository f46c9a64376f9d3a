//! One entry of smoke calls for each library. A crate that mounts this file depends on ours, and has
//! a feature for each library.
// Which of these a build uses depends on its features.
#![allow(dead_code, deprecated, unused_imports, unused_macros)]

use cuda_toolkit_sys::loader::{self, Library};
use std::ffi::CStr;
use std::ptr::{null, null_mut};

pub struct Smoke {
    /// The name of the library's module.
    pub name: &'static str,
    /// Makes the one call that a program would begin with, and gives its status.
    pub call: fn() -> String,
    /// The parts of its version that its header states. None if it cannot be asked without a GPU.
    pub stated: &'static [u32],
    /// Checks work that the real library does without a GPU, and gives a line to print.
    pub work: fn() -> String,
}

/// # Panics
/// If the library's feature is off, or it has no entry.
pub fn of(library: Library) -> &'static Smoke {
    let entry = ALL.iter().find(|smoke| smoke.name == library.name());
    entry.unwrap_or_else(|| panic!("testkit/smoke.rs has no entry for {}", library.title()))
}

/// Each entry sees its library's module.
macro_rules! entries {
    ($($feature:literal $module:ident: $call:expr, $stated:expr, $work:block)*) => {
        const ALL: &[Smoke] = &[$(
            #[cfg(feature = $feature)]
            {
                use cuda_toolkit_sys::$module::*;
                let call = || unsafe { $call }.to_string();
                Smoke { name: $feature, call, stated: &$stated, work: || $work }
            },
        )*];
    };
}

/// Makes a call whose status must be zero, which is success in every library.
macro_rules! ok {
    ($call:expr) => {{
        let status = unsafe { $call };
        assert!(status.0 == 0, "{} gave {status:?}", stringify!($call));
    }};
}
pub(crate) use ok;

macro_rules! property_version {
    ($getter:ident) => {{
        let (mut major, mut minor) = (0, 0);
        ok!($getter(libraryPropertyType::MAJOR_VERSION, &mut major));
        ok!($getter(libraryPropertyType::MINOR_VERSION, &mut minor));
        assert!(major > 0);
        format!("{major}.{minor}")
    }};
}

macro_rules! stored_version {
    ($getter:ident) => {{
        let mut version = 0;
        ok!($getter(&mut version));
        assert!(version > 0);
        version.to_string()
    }};
}

const IDLE: &CStr =
    c".version 8.0\n.target sm_80\n.address_size 64\n.visible .entry idle() { ret; }";

const fn release(number: u32) -> [u32; 2] {
    [number / 1000, number % 1000 / 10]
}

const fn hundreds(number: u32) -> [u32; 3] {
    [number / 10000, number / 100 % 100, number % 100]
}

entries! {
    "driver" driver: cuInit(0), [], {
        let is_there = loader::is_available(Library::Driver);
        if is_there { stored_version!(cuDriverGetVersion) } else { "absent".into() }
    }
    "runtime" runtime: cudaGetDeviceCount(&mut 0), release(CUDART_VERSION), {
        let kind = cudaChannelFormatKind::cudaChannelFormatKindFloat;
        let format = unsafe { cudaCreateChannelDesc(8, 16, 32, 0, kind) };
        assert_eq!((format.x, format.y, format.z, format.f), (8, 16, 32, kind));
        format!("{:?}", unsafe { CStr::from_ptr(cudaGetErrorString(cudaError_t::cudaErrorMemoryAllocation)) })
    }
    "cublas" cublas: cublasCreate(&mut null_mut()), [CUBLAS_VER_MAJOR, CUBLAS_VER_MINOR, CUBLAS_VER_PATCH], {
        property_version!(cublasGetProperty)
    }
    "cublaslt" cublaslt: cublasLtCreate(&mut null_mut()), [loader::CUDA_VERSION / 1000], {
        let (mut layout, mut rows) = (null_mut(), 0u64);
        ok!(cublasLtMatrixLayoutCreate(&mut layout, cudaDataType::CUDA_R_32F, 37, 5, 40));
        let attribute = cublasLtMatrixLayoutAttribute_t::CUBLASLT_MATRIX_LAYOUT_ROWS;
        ok!(cublasLtMatrixLayoutGetAttribute(layout, attribute, (&raw mut rows).cast(), 8, &mut 0));
        assert_eq!(rows, 37);
        property_version!(cublasLtGetProperty)
    }
    "cusolver" cusolver: cusolverDnCreate(&mut null_mut()), [CUSOLVER_VER_MAJOR, CUSOLVER_VER_MINOR, CUSOLVER_VER_PATCH], {
        property_version!(cusolverGetProperty)
    }
    "cusparse" cusparse: cusparseCreate(&mut null_mut()), [CUSPARSE_VER_MAJOR, CUSPARSE_VER_MINOR, CUSPARSE_VER_PATCH], {
        let (mut matrix, base) = (null_mut(), cusparseIndexBase_t::CUSPARSE_INDEX_BASE_ONE);
        ok!(cusparseCreateMatDescr(&mut matrix));
        ok!(cusparseSetMatIndexBase(matrix, base));
        assert_eq!(unsafe { cusparseGetMatIndexBase(matrix) }, base);
        property_version!(cusparseGetProperty)
    }
    "cusolvermg" cusolvermg: cusolverMgCreate(&mut null_mut()), [], {
        let (mut grid, mapping) = (null_mut(), cusolverMgGridMapping_t::CUDALIBMG_GRID_MAPPING_COL_MAJOR);
        ok!(cusolverMgCreateDeviceGrid(&mut grid, 1, 1, &0, mapping));
        assert!(!grid.is_null());
        "made a grid".into()
    }
    "nvrtc" nvrtc: nvrtcVersion(&mut 0, &mut 0), release(loader::CUDA_VERSION), {
        let source = c"extern \"C\" __global__ void twice(float *x) { *x *= 2; }";
        let (mut program, mut size) = (null_mut(), 0);
        ok!(nvrtcCreateProgram(&mut program, source.as_ptr(), null(), 0, null(), null()));
        ok!(nvrtcCompileProgram(program, 0, null()));
        ok!(nvrtcGetPTXSize(program, &mut size));
        let mut ptx = vec![0u8; size];
        ok!(nvrtcGetPTX(program, ptx.as_mut_ptr().cast()));
        assert!(String::from_utf8_lossy(&ptx).contains(".entry twice"));
        format!("compiled {size} bytes of PTX")
    }
    "nvjitlink" nvjitlink: nvJitLinkCreate(&mut null_mut(), 0, null_mut()), [loader::CUDA_VERSION / 1000], {
        let (mut linker, mut size) = (null_mut(), 0);
        let kind = nvJitLinkInputType::NVJITLINK_INPUT_PTX;
        ok!(nvJitLinkCreate(&mut linker, 1, [c"-arch=sm_80".as_ptr()].as_mut_ptr()));
        ok!(nvJitLinkAddData(linker, kind, IDLE.as_ptr().cast(), IDLE.count_bytes() + 1, c"idle".as_ptr()));
        ok!(nvJitLinkComplete(linker));
        ok!(nvJitLinkGetLinkedCubinSize(linker, &mut size));
        let mut cubin = vec![0u8; size];
        ok!(nvJitLinkGetLinkedCubin(linker, cubin.as_mut_ptr().cast()));
        assert!(cubin.starts_with(b"\x7fELF"));
        format!("linked a cubin of {size} bytes")
    }
    "cufft" cufft: cufftGetVersion(&mut 0), [CUFFT_VER_MAJOR, CUFFT_VER_MINOR, CUFFT_VER_PATCH], {
        property_version!(cufftGetProperty)
    }
    "curand" curand: curandGetVersion(&mut 0), [CURAND_VER_MAJOR, CURAND_VER_MINOR, CURAND_VER_PATCH], {
        let (mut generator, mut numbers) = (null_mut(), [0f32; 4096]);
        ok!(curandCreateGeneratorHost(&mut generator, curandRngType_t::CURAND_RNG_PSEUDO_PHILOX4_32_10));
        ok!(curandGenerateUniform(generator, numbers.as_mut_ptr(), numbers.len()));
        let mean = numbers.iter().sum::<f32>() / numbers.len() as f32;
        assert!((mean - 0.5).abs() < 0.03, "the mean is {mean}");
        format!("{}, mean {mean}", property_version!(curandGetProperty))
    }
    "cufile" cufile: cuFileDriverOpen().err, [1], {
        let mut version = 0;
        ok!(cuFileGetVersion(&mut version).err);
        assert!(version > 0);
        version.to_string()
    }
    "cupti" cupti: cuptiGetVersion(&mut 0), hundreds(CUPTI_API_VERSION), {
        // The newest releases answer nothing without a driver.
        let needs_driver = unsafe { cuptiGetVersion(&mut 0) } == CUptiResult::CUPTI_ERROR_UNKNOWN;
        if needs_driver { "needs a driver".into() } else { stored_version!(cuptiGetVersion) }
    }
    "nvtx" nvtx: nvtxRangePushA(c"range".as_ptr()), [], {
        format!("pushed a range: {}", unsafe { nvtxRangePushA(c"range".as_ptr()) })
    }
    "nccl" nccl: ncclGetVersion(&mut 0), hundreds(NCCL_VERSION_CODE), {
        stored_version!(ncclGetVersion)
    }
    "cudnn" cudnn: cudnnCreate(&mut null_mut()), hundreds(CUDNN_VERSION), {
        // This reaches a sub-library.
        ok!(cudnnCreateTensorDescriptor(&mut null_mut()));
        property_version!(cudnnGetProperty)
    }
    "cutensor" cutensor: cutensorCreate(&mut null_mut()), hundreds(CUTENSOR_VERSION), {
        let version = unsafe { cutensorGetVersion() };
        assert_eq!(version / 10000, 2);
        let descriptors = [CUTENSOR_COMPUTE_DESC_32F(), CUTENSOR_COMPUTE_DESC_64F()];
        assert!(!descriptors.contains(&null_mut()) && descriptors[0] != descriptors[1]);
        version.to_string()
    }
    "nvml" nvml: nvmlInit(), [], {
        let is_there = loader::is_available(Library::Nvml) && unsafe { nvmlInit() }.0 == 0;
        if is_there { stored_version!(nvmlSystemGetCudaDriverVersion) } else { "absent".into() }
    }
    "npp" npp: nppiGetRotateBound(NppiRect { x: 0, y: 0, width: 1, height: 1 }, [[0.0; 2]; 2].as_mut_ptr(), 0.0, 0.0, 0.0), [NPP_VER_MAJOR, NPP_VER_MINOR, NPP_VER_PATCH], {
        let (image, mut corners) = (NppiRect { x: 0, y: 0, width: 41, height: 11 }, [[0.0; 2]; 2]);
        ok!(nppiGetRotateBound(image, corners.as_mut_ptr(), 90.0, 0.0, 0.0));
        assert_eq!([0, 1].map(|axis| (corners[1][axis] - corners[0][axis]).round()), [10.0, 40.0]);
        format!("{:?}", unsafe { *nppGetLibVersion() })
    }
    "nvjpeg" nvjpeg: nvjpegCreateSimple(&mut null_mut()), [NVJPEG_VER_MAJOR, NVJPEG_VER_MINOR, NVJPEG_VER_PATCH], {
        property_version!(nvjpegGetProperty)
    }
    "nvvm" nvvm: nvvmCreateProgram(&mut null_mut()), [2], {
        let (mut program, mut size) = (null_mut(), 0);
        let ir = "target triple = \"nvptx64-nvidia-cuda\"\nthis is no IR";
        ok!(nvvmCreateProgram(&mut program));
        ok!(nvvmAddModuleToProgram(program, ir.as_ptr().cast(), ir.len(), null()));
        assert!(unsafe { nvvmCompileProgram(program, 0, null_mut()) }.0 != 0);
        ok!(nvvmGetProgramLogSize(program, &mut size));
        assert!(size > 1);
        format!("refused a module in {size} bytes")
    }
    "nvfatbin" nvfatbin: nvFatbinCreate(&mut null_mut(), null_mut(), 0), release(loader::CUDA_VERSION), {
        let (mut fatbin, mut size) = (null_mut(), 0);
        ok!(nvFatbinCreate(&mut fatbin, null_mut(), 0));
        ok!(nvFatbinAddPTX(fatbin, IDLE.as_ptr(), IDLE.count_bytes() + 1, c"80".as_ptr(), null(), null()));
        ok!(nvFatbinSize(fatbin, &mut size));
        assert!(size > IDLE.count_bytes() / 2);
        format!("made a fatbin of {size} bytes")
    }
    "nvptxcompiler" nvptxcompiler: nvPTXCompilerGetVersion(&mut 0, &mut 0), [], {
        let (mut compiler, mut size) = (null_mut(), 0);
        if loader::is_available(Library::Nvptxcompiler) {
            ok!(nvPTXCompilerCreate(&mut compiler, IDLE.count_bytes(), IDLE.as_ptr()));
            ok!(nvPTXCompilerCompile(compiler, 1, &c"--gpu-name=sm_80".as_ptr()));
            ok!(nvPTXCompilerGetCompiledProgramSize(compiler, &mut size));
            assert!(size > 0);
            format!("compiled a cubin of {size} bytes")
        } else {
            "absent".into()
        }
    }
    "cudss" cudss: cudssCreate(&mut null_mut()), hundreds(CUDSS_VERSION), {
        let (mut config, mut steps) = (null_mut(), 0i32);
        let parameter = cudssConfigParam_t::CUDSS_CONFIG_IR_N_STEPS;
        ok!(cudssConfigCreate(&mut config));
        ok!(cudssConfigSet(config, parameter, std::ptr::from_ref(&7i32).cast(), 4));
        ok!(cudssConfigGet(config, parameter, (&raw mut steps).cast(), 4, &mut 0));
        assert_eq!(steps, 7);
        property_version!(cudssGetProperty)
    }
    "nvcomp" nvcomp: nvcompGetProperties(&mut Default::default()), [NVCOMP_VER_MAJOR, NVCOMP_VER_MINOR, NVCOMP_VER_PATCH], {
        let mut most = 0;
        ok!(nvcompBatchedLZ4CompressGetMaxOutputChunkSize(1000, Default::default(), &mut most));
        assert!((1001..1100).contains(&most));
        format!("1000 bytes become at most {most}")
    }
    "cusparselt" cusparselt: cusparseLtInit(&mut Default::default()), [CUSPARSELT_VER_MAJOR, CUSPARSELT_VER_MINOR], {
        let mut minor = 0;
        ok!(cusparseLtGetProperty(libraryPropertyType::MINOR_VERSION, &mut minor));
        assert!(minor >= 8);
        format!("0.{minor}")
    }
}
