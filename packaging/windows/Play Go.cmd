@"%~dp0kosumi.exe" play %*
@pause
