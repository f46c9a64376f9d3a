//! What a `panic = "abort"` program gets when a library is missing, a stub, damaged or of another major.

use testkit::Row;
use testkit::assert_contains;
use testkit::locate::catalog::Library::{self, *};
use testkit::mocks::{reporting, returning};
use testkit::tree::Tree;

#[test]
fn every_library_missing() {
    let calls: String = Library::ALL.iter().map(|it| format!("call={} ", it.name())).collect();
    let said = Tree::new().puppet(13).ask(&(calls + "failed"));
    let (statuses, failed) = said.rsplit_once('\n').unwrap();
    let expected = "CUDA_ERROR_NO_DEVICE cudaErrorInitializationError CUBLAS_STATUS_NOT_INITIALIZED \
        CUBLAS_STATUS_NOT_INITIALIZED CUSOLVER_STATUS_NOT_INITIALIZED CUSPARSE_STATUS_NOT_INITIALIZED \
        CUSOLVER_STATUS_NOT_INITIALIZED NVRTC_ERROR_INTERNAL_ERROR NVJITLINK_ERROR_INTERNAL \
        CUFFT_SETUP_FAILED CURAND_STATUS_INITIALIZATION_FAILED CU_FILE_DRIVER_NOT_INITIALIZED \
        CUPTI_ERROR_NOT_INITIALIZED 0 ncclSystemError CUDNN_STATUS_NOT_INITIALIZED \
        CUTENSOR_STATUS_NOT_INITIALIZED NVML_ERROR_LIBRARY_NOT_FOUND NPP_ERROR \
        NVJPEG_STATUS_NOT_INITIALIZED NVVM_ERROR_PROGRAM_CREATION_FAILURE NVFATBIN_ERROR_INTERNAL \
        NVPTXCOMPILE_ERROR_INTERNAL CUDSS_STATUS_NOT_INITIALIZED nvcompErrorInternal \
        CUSPARSE_STATUS_NOT_INITIALIZED";
    assert_eq!(statuses.replace('\n', " "), expected);
    for library in Library::ALL {
        assert_contains(failed, &[&format!("({library:?}, ")]);
    }
}

#[test]
fn error_names_and_strings_need_no_library() {
    let expected = "CUDA_ERROR_NO_DEVICE CUDA_ERROR_NO_DEVICE CUPTI_ERROR_NOT_INITIALIZED \
        cudaErrorMemoryAllocation cudaErrorMemoryAllocation CUBLAS_STATUS_NOT_INITIALIZED \
        CUBLAS_STATUS_NOT_INITIALIZED CUSPARSE_STATUS_NOT_INITIALIZED NVRTC_ERROR_OUT_OF_MEMORY \
        ncclSystemError CUDNN_STATUS_NOT_INITIALIZED CUTENSOR_STATUS_NOT_INITIALIZED \
        no text: the CUDA library or function is missing";
    assert_eq!(Tree::new().puppet(13).ask("texts").replace('\n', " "), expected);
}

#[test]
fn the_error_lists_each_attempt_and_a_remedy() {
    let tree = Tree::new();
    let puppet = tree.puppet(12).set("CUDA_PATH", "@/empty").set("CUDA_HOME", "cuda");
    assert_contains(
        &puppet.ask("load=cublas"),
        &[
            "NotFound: cuBLAS (libcublas.so.12) was not found",
            "tried @/empty: CUDA_PATH names it",
            "tried cuda: CUDA_HOME is not an absolute path",
            "the toolkit of the build has no usable copy",
            "tried libcublas.so.12: libcublas.so.12: cannot open shared object file",
            "to fix: install cuBLAS for CUDA 12, and set CUDA_PATH",
        ],
    );
}

#[test]
fn a_failed_load_is_not_searched_for_again() {
    let tree = Tree::new();
    tree.mock_libraries("later/lib", 13);
    let puppet = tree.puppet(13).set("CUDA_PATH", "@/cuda");
    let said = puppet.ask("call=runtime rename=later=cuda call=runtime call=cublas");
    assert_eq!(
        said,
        "cudaErrorInitializationError\ncudaErrorInitializationError\nCUBLAS_STATUS_SUCCESS"
    );
}

#[test]
fn a_stub_driver_is_passed_over_or_named_as_the_cause() {
    let tree = Tree::new();
    tree.mock("copied/libcuda.so.1", &returning(34, ["cuDriverGetVersion", "cuInit"]));
    tree.mock("real/libcuda.so.1", &returning(0, ["cuDriverGetVersion", "cuInit"]));
    tree.copy("real/libcuda.so.1", "stubs/libcuda.so");
    tree.link("stubs/libcuda.so.1", "stubs/libcuda.so")
        .link("linked/libcuda.so.1", "stubs/libcuda.so");
    for stub in ["@/stubs", "@/linked", "@/copied"] {
        let ask = |path: &str, arguments: &str| {
            tree.puppet(13).set("LD_LIBRARY_PATH", path).ask(arguments)
        };
        let alone =
            ["CUDA_ERROR_STUB_LIBRARY\nStub: only a stub", &format!("tried {stub}/libcuda.so.1")];
        assert_contains(&ask(stub, "call=driver load=driver"), &alone);
        assert_contains(&ask(stub, "unset=LD_LIBRARY_PATH call=driver load=driver"), &alone);

        assert_eq!(ask(&format!("{stub}:@/real"), "load=driver"), "@/real/libcuda.so.1");
        let held = format!("open={stub}/libcuda.so.1 load=driver");
        assert_eq!(ask("@/real", &held), "@/real/libcuda.so.1");
    }
}

#[test]
fn the_working_directory_is_never_searched() {
    let tree = Tree::new();
    tree.mock_libraries(".", 13).mock_libraries("lib", 13);
    for path in [".", ":@/no/lib", "@/no/lib:", "lib"] {
        let puppet = tree.puppet(13).set("LD_LIBRARY_PATH", path).set("CUDA_PATH", ".");
        let said = puppet.set("VIRTUAL_ENV", ".").ask("load=runtime mapped");
        assert!(said.starts_with("WorkingDirectory: ") && !said.contains("@/lib"), "{said}");
    }
    let puppet = tree.puppet(13).set("LD_LIBRARY_PATH", ":@/lib");
    assert_eq!(puppet.ask("load=runtime"), "@/lib/libcudart.so.13");
}

#[test]
fn a_damaged_file_is_named_and_passed_over() {
    let tree = Tree::new();
    tree.mock_libraries("good/lib", 13);
    let whole = std::fs::read(tree.root.join("good/lib/libcublasLt.so.13")).unwrap();
    for (damaged, contents, message) in [
        ("libcublas.so.13", &b""[..], "file too short"),
        ("libcublas.so.13", &[b'x'; 2000], "invalid ELF header"),
        ("libcublas.so.13", &whole[..2000], "libcublas.so.13: the file is cut short"),
        ("libcublasLt.so.13", &whole[..2000], "libcublasLt.so.13: the file is cut short"),
        ("libcublasLt.so.13", b"", "libcublasLt.so.13: file too short"),
    ] {
        tree.mock_libraries("bad/lib", 13).write(&format!("bad/lib/{damaged}"), contents);
        let puppet = || tree.puppet(13).set("CUDA_PATH", "@/bad");
        assert_contains(
            &puppet().ask("load=cublas"),
            &["Unloadable: ", "tried @/bad/lib/", message],
        );
        assert_eq!(
            puppet().set("CUDA_HOME", "@/good").ask("load=cublas"),
            "@/good/lib/libcublas.so.13"
        );
    }
}

/// As in cuDNN for aarch64, which BOLT has rewritten.
#[test]
fn a_table_of_segments_is_read_wherever_it_lies() {
    const FAR: usize = 2 << 20;
    let (tree, name) = (Tree::new(), "cuda/lib/libcudart.so.13");
    tree.mock_libraries("cuda/lib", 13);
    let mut file = std::fs::read(tree.root.join(name)).unwrap();
    let table = file[64..][..usize::from(file[56]) * 56].to_vec();
    file[32..40].copy_from_slice(&(FAR as u64).to_le_bytes());
    file.resize(FAR, 0);
    file.extend(table);
    let load = |contents: &[u8]| {
        tree.write(name, contents).puppet(13).set("CUDA_PATH", "@/cuda").ask("load=runtime")
    };
    assert_eq!(load(&file), format!("@/{name}"));
    assert_contains(&load(&file[..FAR]), &["the file is cut short"]);
    // The size in the file of the first segment.
    file[FAR + 32..][..8].copy_from_slice(&(2 * FAR as u64).to_le_bytes());
    assert_contains(&load(&file), &["the file is cut short"]);
}

#[test]
fn another_majors_toolkit_is_refused_and_named() {
    for (major, other) in [(12, 13), (13, 12)] {
        let tree = Tree::new();
        tree.mock_libraries("other/lib", other).mock_libraries("own/lib", major);
        for library in [Runtime, Cublas, Cusolver, Cusparse, Curand] {
            let load = format!("load={}", library.name());
            let wrong = format!("tried @/other/lib/{}", library.soname(other));
            for (name, value) in [("CUDA_PATH", "@/other"), ("LD_LIBRARY_PATH", "@/other/lib")] {
                let puppet = || tree.puppet(major).set(name, value);
                let said = puppet().ask(&format!("{load} mapped"));
                assert_contains(&said, &["OtherMajor: ", &wrong]);
                assert!(!said.contains("\n@/other"), "{said}");
                let own = format!("@/own/lib/{}", library.soname(major));
                assert_eq!(puppet().set("CONDA_PREFIX", "@/own").ask(&load), own);
            }
        }
    }
}

#[test]
fn a_link_to_another_majors_file_is_refused() {
    let tree = Tree::new();
    tree.mock_libraries("lib", 12).link("lib/libcudart.so.13", "lib/libcudart.so.12");
    for first in ["", "unset=LD_LIBRARY_PATH"] {
        let said =
            tree.puppet(13).set("LD_LIBRARY_PATH", "@/lib").ask(&format!("{first} load=runtime"));
        assert_contains(&said, &["OtherMajor: ", "it is a link to libcudart.so.12"]);
    }
}

#[test]
fn a_library_alone_is_asked_for_its_major() {
    let versions = |library: Library, own: u32, cuda: u32| {
        let name = library.name();
        format!(
            "long {name}GetVersion() {{ return {own}; }} long {name}GetCudartVersion() {{ return {cuda}; }}"
        )
    };
    let cufile =
        |version| format!("long cuFileGetVersion(int *out) {{ *out = {version}; return 0; }}");
    let nvcomp = |own: u32, cuda: u32| {
        format!(
            "int nvcompGetProperties(int *out) {{ out[0] = {own}; out[1] = {cuda}; return 0; }}"
        )
    };
    for (library, source, serves) in [
        (Cusparse, reporting(Cusparse, "12, 5, 10"), 12),
        (Cusparse, reporting(Cusparse, "12, 6, 0"), 13),
        (Curand, reporting(Curand, "10, 3, 0"), 11),
        (Curand, reporting(Curand, "10, 3, 1"), 12),
        (Curand, reporting(Curand, "10, 4, 0"), 13),
        (Cusolver, reporting(Cusolver, "11, 4, 1"), 11),
        (Cusolver, reporting(Cusolver, "11, 4, 2"), 12),
        (Cufile, cufile(1140), 12),
        (Cufile, cufile(1150), 13),
        (Cufile, String::new(), 12),
        (Cudnn, versions(Cudnn, 90100, 11080), 11),
        (Cudnn, versions(Cudnn, 90100, 12040), 12),
        (Cudnn, versions(Cudnn, 91200, 13000), 13),
        (Cudnn, versions(Cudnn, 8907, 12020), 0),
        (Cutensor, versions(Cutensor, 20200, 12060), 12),
        (Cutensor, versions(Cutensor, 20300, 13000), 13),
        (Cutensor, versions(Cutensor, 10700, 12000), 0),
        (Nvcomp, nvcomp(6000, 12080), 12),
        (Nvcomp, nvcomp(6102, 13000), 13),
    ] {
        let (tree, file) = (Tree::new(), format!("alone/{}", library.soname(12)));
        tree.mock(&file, &source);
        for major in [12, 13] {
            let puppet = tree.puppet(major).set("LD_LIBRARY_PATH", "@/alone");
            let said = puppet.ask(&format!("load={}", library.name()));
            let expected = if major == serves { &format!("@/{file}") } else { "OtherMajor: " };
            assert!(said.starts_with(expected), "{source} for {major}: {said}");
        }
    }
}

#[test]
fn a_cusparselt_with_larger_handles_is_refused() {
    for (minor, expected) in [(7, "it is 0.7, whose ABI is not that of 0.8"), (8, "@/own/lib/")] {
        let (tree, version) = (Tree::new(), format!("0, {minor}, 1"));
        let getter = reporting(Cusparselt, &version).replace("cusparselt", "cusparseLt");
        tree.mock("own/lib/libcusparseLt.so.0", &getter);
        let said = tree.puppet(13).set("CUSPARSELT_PATH", "@/own").ask("load=cusparselt");
        assert_eq!(said.starts_with("OtherMajor: "), minor == 7, "{said}");
        assert_contains(&said, &[expected]);
    }
}

#[test]
fn an_archive_that_was_not_linked_gives_a_status_and_says_why() {
    let said = Tree::new().puppet(13).ask("call=nvptxcompiler load=nvptxcompiler");
    assert_contains(&said, &["NVPTXCOMPILE_ERROR_INTERNAL", "NotFound: ", "only a static library"]);
}

#[test]
fn cusolver_is_refused_once_the_other_majors_cusparse_holds_the_soname() {
    let tree = Tree::new();
    tree.mock_libraries("cuda/lib", 13)
        .mock("old/libcusparse.so.12", &reporting(Cusparse, "12, 5, 4"));
    let puppet = tree.puppet(13).set("CUDA_PATH", "@/cuda");
    let said = puppet.ask("open=@/old/libcusparse.so.12 load=cusparse load=cusolver");
    assert_contains(
        &said,
        &[
            "@/cuda/lib/libcusparse.so.12\nOtherMajor: ",
            "tried @/old/libcusparse.so.12: it would be bound",
        ],
    );
}

#[test]
fn a_refused_copy_does_not_spoil_the_next_library() {
    let tree = Tree::new();
    tree.mock_libraries("env/lib", 13);
    tree.mock("system/libcusparse.so.12", &reporting(Cusparse, "12, 5, 4"));
    let puppet = tree.puppet(13).set("LD_LIBRARY_PATH", "@/system").set("CONDA_PREFIX", "@/env");
    let loaded = puppet.ask("unset=LD_LIBRARY_PATH load=cusparse load=cusolver");
    assert_eq!(loaded, "@/env/lib/libcusparse.so.12\n@/env/lib/libcusolver.so.12");
}

#[test]
fn a_library_with_an_unbound_symbol_is_refused_before_a_call_dies_of_it() {
    let tree = Tree::new();
    let source =
        "int from_a_later_release(); int nvrtcVersion() { return from_a_later_release(); }";
    tree.mock("cuda/lib/libnvrtc.so.13", source);
    let said = tree.puppet(13).set("CUDA_PATH", "@/cuda").ask("call=nvrtc load=nvrtc");
    assert_contains(&said, &["NVRTC_ERROR_INTERNAL_ERROR", "Unloadable", "from_a_later_release"]);
}

#[test]
fn cudnn_is_refused_before_it_aborts_for_want_of_its_parts() {
    let tree = Tree::new();
    tree.mock("cuda/lib/libcudnn.so.9", "void abort(); long cudnnGetVersion() { abort(); }");
    tree.mock("cuda/lib/libcudnn_graph.so.9", "int inflate(); int graph() { return inflate(); }");
    let said = tree.puppet(13).set("CUDA_PATH", "@/cuda").ask("call=cudnn load=cudnn");
    assert_contains(&said, &["CUDNN_STATUS_NOT_INITIALIZED", "Unloadable", "inflate"]);
}
