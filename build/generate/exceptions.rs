//! What the headers cannot tell the generator, each with its reason.

use crate::locate::catalog::Library;

/// Callers OR their values together and pass the result as the enum's own type.
pub const COMBINED: &[&str] = &[
    "CUfileP2PFlags_t",
    "CUmemAllocationHandleType",
    "CUpti_ActivityFlag",
    "cublasMath_t",
    "cudaEmulationSpecialValuesSupport",
    "cudaMemAllocationHandleType",
];

/// Rust enums that callers OR together, although their names do not say "flag".
pub const ALSO_FLAGS: &[&str] = &[
    "CUatomicOperationCapability",
    "CUflushGPUDirectRDMAWritesOptions",
    "cudaAtomicOperationCapability",
    "cudaFlushGPUDirectRDMAWritesOptions",
    "cudssMatrixFormat_t",
    "cudssPhase_t",
    "ncclNvlsHostMode_t",
    "nvcompCascadedCoarseGrainedEncoding_t",
    "nvcompCascadedFineGrainedEncoding_t",
    "nvcompCascadedTerminalCodec_t",
];

/// Their values are the numbers of bits, so `|` on them would be a mistake.
pub const NOT_FLAGS: &[&str] =
    &["CUfileDriverControlFlags", "CUfileDriverStatusFlags", "CUfileFeatureFlags"];

/// Constants and enums of flags, each with a parameter or field that takes it as another type than
/// its spelling suggests. The first row that matches counts.
pub const TAKEN_BY: &[(&str, &str)] = &[
    ("CUDA_NVSCISYNC_ATTR_*", "cuDeviceGetNvSciSyncAttributes.flags"),
    ("CU_GRAPH_KERNEL_NODE_PORT_*", "CUgraphEdgeData.from_port"),
    ("CU_MEM_CREATE_USAGE_*", "CUmemAllocationProp.allocFlags.usage"),
    ("CU_MEM_POOL_CREATE_USAGE_*", "CUmemPoolProps.usage"),
    ("CUdriverProcAddress_flags", "cuGetProcAddress_v2.flags"),
    ("CUgraphInstantiate_flags", "cuGraphInstantiateWithFlags.flags"),
    ("CUmemRangeFlags", "cuMemGetHandleForAddressRange.flags"),
    ("cudaGetDriverEntryPointFlags", "cudaGetDriverEntryPoint.flags"),
    ("cudaGraphInstantiateFlags", "cudaGraphInstantiateWithFlags.flags"),
    ("cudaGraphKernelNodePort*", "cudaGraphEdgeData.from_port"),
    ("cudaMemPoolCreateUsage*", "cudaMemPoolProps.usage"),
    ("cudaNvSciSyncAttr*", "cudaDeviceGetNvSciSyncAttributes.flags"),
    ("CUDA_XT_DESCRIPTOR_VERSION", "cudaXtDesc.version"),
    ("CUFFT_INVERSE", "cufftExecC2C.direction"),
    ("CU_FILE_RDMA_REGISTER", "cuFileBufRegister.flags"),
    ("CU_FILE_RDMA_RELAXED_ORDERING", "cuFileBufRegister.flags"),
    ("CUPTI_SYNCHRONIZATION_INVALID_VALUE", "CUpti_ActivitySynchronization.streamId"),
    ("CUPTI_TIMESTAMP_UNKNOWN", "CUpti_ActivityAPI.start"),
    ("NVTX_VERSION", "nvtxEventAttributes_t.version"),
    ("NCCL_COMM_NULL", "ncclCommDestroy.comm"),
    ("NCCL_CONFIG_UNDEF_PTR", "ncclConfig_t.netName"),
    ("NCCL_CTA_POLICY_*", "ncclConfig_t.CTAPolicy"),
    ("NCCL_REVOKE_*", "ncclCommRevoke.revokeFlags"),
    ("NCCL_SHRINK_*", "ncclCommShrink.shrinkFlags"),
    ("NCCL_SUSPEND_*", "ncclCommSuspend.flags"),
    ("NCCL_WIN_REQUIRED_ALIGNMENT", "ncclCommWindowRegister.size"),
    ("NCCL_WIN_*", "ncclCommWindowRegister.winFlags"),
    ("CUDNN_SEQDATA_DIM_COUNT", "cudnnSetSeqDataDescriptor.nbDims"),
    ("NVML_GPU_FABRIC_CLIQUE_TYPE_*", "nvmlGpuFabricClique_v1_t.type_"),
    ("NVML_GPU_FABRIC_HEALTH_SUMMARY_*", "nvmlGpuFabricInfo_v3_t.healthSummary"),
    ("NVML_GPU_FABRIC_STATE_*", "nvmlGpuFabricInfo_t.state"),
    ("NVML_GRID_LICENSE_EXPIRY_*", "nvmlGridLicenseExpiry_t.status"),
    ("NVML_NVLINK_FIRMWARE_UCODE_TYPE_*", "nvmlNvlinkFirmwareVersion_t.ucodeType"),
    ("NVML_POWER_SCOPE_*", "nvmlPowerValue_v2_t.powerScope"),
    ("NVML_RUSD_POLL_*", "nvmlRusdSettings_v1_t.pollMask"),
    ("nvmlClocksEventReason*", "nvmlDeviceGetCurrentClocksEventReasons.clocksEventReasons"),
    (
        "nvmlClocksThrottleReason*",
        "nvmlDeviceGetCurrentClocksThrottleReasons.clocksThrottleReasons",
    ),
    ("nvmlEventMigConfigChange", "nvmlDeviceRegisterEvents.eventTypes"),
    ("nvmlEventType*", "nvmlDeviceRegisterEvents.eventTypes"),
    ("nvmlSystemEventTypeGpu*", "nvmlSystemRegisterEventRequest_v1_t.eventTypes"),
    ("NPP_CONTOUR_DIRECTION_*", "NppiContourPixelDirectionInfo.nContourDirectionCenterPixel"),
    ("NPP_HOG_MAX_*", "NppiHOGConfig.cellSize"),
    ("NPP_M*_8U", "nppsSet_8u_Ctx.nValue"),
    ("NPP_M*_8S", "nppsSet_8s_Ctx.nValue"),
    ("NPP_M*_16U", "nppsSet_16u_Ctx.nValue"),
    ("NPP_M*_16S", "nppsSet_16s_Ctx.nValue"),
    ("NPP_M*_32S", "nppsSet_32s_Ctx.nValue"),
    ("cudssMatrixFormat_t", "cudssMatrixGetFormat.format"),
    ("cudssPhase_t", "cudssExecute.phase"),
    ("nvcompCascaded*Encoding_t", "nvcompCascadedCommonOpts_t.coarse_grained_encoding_flags"),
    ("nvcompCascadedTerminalCodec_t", "nvcompCascadedCommonOpts_t.terminal_codec_flags"),
];

/// Structs whose constructor in C++ gives every field this number.
pub const FILLED_WITH: &[(&str, i128)] = &[("dim3", 1)];

/// The fields of vectors, complex numbers, sizes and rectangles.
pub const COORDINATES: &[&str] = &["x", "y", "z", "w", "re", "im", "width", "height", "depth"];

/// Statuses that say that work goes on: it is neither done nor failed.
pub const PENDING: &[&str] = &["CUDA_ERROR_NOT_READY", "cudaErrorNotReady", "ncclInProgress"];

/// Their getters only hand back what the caller set or a listed default. `cargo xtask matrix` checks
/// that none has gained a value.
pub const ECHOED: &[&str] = &[
    "cublasAtomicsMode_t",
    "cublasFillMode_t",
    "cublasOperation_t",
    "cublasPointerMode_t",
    "cusparseDiagType_t",
    "cusparseFillMode_t",
    "cusparseIndexBase_t",
    "cusparseIndexType_t",
    "cusparseMatrixType_t",
    "cusparseOrder_t",
    "cusparsePointerMode_t",
    // cuDSS asks a plugin for the parts of its version with it.
    "libraryPropertyType",
];

/// Getters that put an enum behind their `void*` without a comment that names it.
pub const THROUGH_VOID: &[(&str, &str)] = &[
    ("cuCoredumpGetAttribute", "CUCoredumpGenerationFlags"),
    ("cuPointerGetAttribute", "CUDA_POINTER_ATTRIBUTE_ACCESS_FLAGS"),
    ("cublasLtMatmulDescGetAttribute", "cublasComputeType_t"),
    ("cublasLtMatmulDescGetAttribute", "cublasLtMatmulMatrixScale_t"),
    ("cublasLtMatrixLayoutGetAttribute", "cublasLtBatchMode_t"),
    ("cudssConfigGet", "cudssDowncastFactorsMode_t"),
    ("cudssConfigGet", "cudssFactorizationAlg_t"),
    ("cudssConfigGet", "cudssMatchingAlg_t"),
    ("cudssConfigGet", "cudssMemoryOptimizationFlags_t"),
    ("cudssConfigGet", "cudssPivotEpsilonAlg_t"),
    ("cudssConfigGet", "cudssPivotType_t"),
    ("cudssConfigGet", "cudssReorderingAlg_t"),
    ("cudssConfigGet", "cudssSolveAlg_t"),
    ("cudssConfigGet", "cudssSolveMode_t"),
    ("cudssDataGet", "cudssMemoryEstimateState_t"),
    ("cusparseLtMatmulAlgGetAttribute", "cusparseLtSplitKMode_t"),
    ("cusparseLtMatmulDescGetAttribute", "cusparseLtMatmulMatrixScale_t"),
    ("cusparseSpMatGetAttribute", "cusparseSpMatStorage_t"),
    ("cusparseSpMatGetAttribute", "cusparseSymmetryType_t"),
];

/// Any enum of these can come back untyped: from `cudnnBackendGetAttribute`, or in the bytes of one
/// of CUPTI's activity records.
pub const ALL_THROUGH_VOID: &[Library] = &[Library::Cudnn, Library::Cupti];

/// The header names symbols that end in its release, but each library keeps those of every earlier
/// release of its major version. Binding the first lets any of them serve.
pub const OLDEST_SYMBOLS: &[Library] = &[Library::Nvjitlink];

/// These give the last error of the calling thread, which must count a call that never reached the
/// library. Each has the method of `Slots` that sees to it.
pub const LAST_ERRORS: &[(&str, &str)] = &[
    ("cudaGetLastError", "take_last_error"),
    ("cudaPeekAtLastError", "peek_at_last_error"),
    ("cuptiGetLastError", "take_last_error"),
];

/// Types that a library's callers need although none of its signatures names them.
pub const ALSO_USED: &[(Library, &[&str])] = &[
    // Declared by whichever of cuda.h and driver_types.h is read first.
    (Library::Runtime, &["CUuuid"]),
    // Its logger takes one, in the releases that export that.
    (Library::Cusolver, &["FILE"]),
    // Values of attributes.
    (Library::Cublaslt, &["cublasFillMode_t", "cublasOperation_t", "cuComplex", "cuDoubleComplex"]),
    (
        Library::Cublaslt,
        &[
            "cudaEmulationMantissaControl",
            "cudaEmulationSpecialValuesSupport",
            "cudaEmulationStrategy",
        ],
    ),
];

/// cuBLAS lists its misspelt `DFALT` before `DEFAULT`, with no mark on either.
pub fn is_obsolete_spelling(enumerator: &str) -> bool {
    enumerator.contains("_DFALT")
}
